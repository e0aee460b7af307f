// Prometheus's text format. prom-client needs Node, and the app must also run where only fetch handlers do.

const BUCKETS = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, Infinity];

interface Tally {
  readonly statuses: Map<number, number>;
  readonly buckets: number[];
  seconds: number;
}

function metric(name: string, type: string, help: string, samples: [labels: string, value: number][]): string {
  const lines = samples.map(([labels, value]) => `${name}${labels} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join("")}`;
}

export const gauge = (name: string, help: string, value: number): string => metric(name, "gauge", help, [["", value]]);

/** A count for each result. */
export const counter = (name: string, help: string, counts: Readonly<Record<string, number>>): string =>
  metric(
    name,
    "counter",
    help,
    Object.entries(counts).map(([result, count]) => [`{result="${result}"}`, count]),
  );

/** Counts and times requests. Only the app's own paths are labels, so callers cannot make it grow. */
export function requestMetrics() {
  const tallies = new Map<string, Tally>();

  function record(path: string, status: number, seconds: number): void {
    const tally = tallies.get(path) ?? { statuses: new Map(), buckets: BUCKETS.map(() => 0), seconds: 0 };
    tallies.set(path, tally);
    tally.statuses.set(status, (tally.statuses.get(status) ?? 0) + 1);
    for (let k = BUCKETS.length - 1; k >= 0 && seconds <= BUCKETS[k]; k--) tally.buckets[k]++;
    tally.seconds += seconds;
  }

  function text(): string {
    const counts: [string, number][] = [];
    const times: [string, number][] = [];
    for (const [path, { statuses, buckets, seconds }] of tallies) {
      for (const [status, count] of statuses) counts.push([`{route="${path}",status="${status}"}`, count]);
      for (const [k, bound] of BUCKETS.entries())
        times.push([`_bucket{route="${path}",le="${bound === Infinity ? "+Inf" : bound}"}`, buckets[k]]);
      times.push([`_sum{route="${path}"}`, seconds], [`_count{route="${path}"}`, buckets[BUCKETS.length - 1]]);
    }
    return (
      metric("ctxrec_requests_total", "counter", "Requests, by route and status.", counts) +
      metric("ctxrec_request_duration_seconds", "histogram", "Time from a request's start to its answer.", times)
    );
  }

  return { record, text };
}
