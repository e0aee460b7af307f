import type { ReactNode } from "react";
import { useJob } from "../state/hooks";
import type { Job } from "../state/job";

type Action = readonly [label: string, run: () => void];

interface NoticeProps {
  title: string;
  children?: ReactNode;
  isError?: boolean;
  action?: Action;
}

/** An empty or failed state. */
export const Notice = ({ title, children, isError, action }: NoticeProps) => (
  <div className={isError ? "notice error" : "notice"} role={isError ? "alert" : "status"}>
    <b>{title}</b>
    {children && <p>{children}</p>}
    {action && (
      <button type="button" onClick={action[1]}>
        {action[0]}
      </button>
    )}
  </div>
);

export const Progress = ({ label, value, onCancel }: { label: string; value?: number; onCancel?: () => void }) => (
  <div className="notice working">
    <span>
      {label}… {value !== undefined && `${Math.round(100 * value)}%`}
    </span>
    <progress aria-label={label} value={value} />
    {onCancel && (
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    )}
  </div>
);

interface JobStatusProps<T> {
  job: Job<T>;
  doing: string;
  failure: string;
  retry?: boolean;
  /** What "Start again" does, if not the same work. */
  onRestart?: () => void;
  children?: (value: T) => ReactNode;
}

/** A job's progress, fault or cancellation, and its children once it is done. */
export function JobStatus<T>({
  job,
  doing,
  failure,
  retry = true,
  onRestart = job.start,
  children,
}: JobStatusProps<T>) {
  const state = useJob(job);
  switch (state.status) {
    case "running":
      return <Progress label={doing} value={state.progress} onCancel={job.cancel} />;
    case "cancelled":
      return <Notice title="Cancelled" action={["Start again", onRestart]} />;
    case "failed":
      return (
        <Notice isError title={failure} action={retry ? ["Try again", job.start] : undefined}>
          {state.message}
        </Notice>
      );
    case "done":
      return children?.(state.value);
  }
}
