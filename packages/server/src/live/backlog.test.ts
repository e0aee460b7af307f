import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Backlog } from "./backlog";

const eventsOf = (users, from = 0) =>
  users.map((user, k) => ({ kind: "event", user, row: {}, position: from + k + 1 }));

function watched() {
  const sent = [];
  return { sent, backlog: new Backlog(async (batch) => void sent.push(...batch)) };
}

test("a query has every entry folded in first, once and in order", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom("ana", "ben", "chen")), async (users) => {
      const { sent, backlog } = watched();
      backlog.add(eventsOf(users));
      await backlog.flush({ user: "dara" });
      expect([sent, backlog.size]).toEqual([eventsOf(users), 0]);
    }),
  ));

test("in a flood it waits only for its own users and for items, and the rest follow but for the forgotten", async () => {
  const { sent, backlog } = watched();
  const crowd = eventsOf(Array.from({ length: 12_000 }, (_, k) => `u${k % 3000}`));
  const late = eventsOf(["7", "session:s1", "gone"], crowd.length);
  const others = [
    { kind: "item", id: "Up", position: 20_000 },
    { kind: "forget", id: "gone", position: 20_001 },
  ];
  backlog.add([...crowd, ...late, ...others]);
  await backlog.flush({ users: [7], session: " s1" });
  expect(sent).toEqual([late[0], late[1], ...others]);
  await vi.waitUntil(() => backlog.size === 0, 60_000);
  expect(
    sent
      .slice(4)
      .map(({ position }) => position)
      .sort((a, b) => a - b),
  ).toEqual(crowd.map(({ position }) => position));
});

test("a session's events count for it in a flood, whichever user they name", async () => {
  const { sent, backlog } = watched();
  const event = { kind: "event", user: "guest", row: { user: "guest", session: "s1" }, position: 20_000 };
  backlog.add([...eventsOf(Array(12_000).fill("ana")), event]);
  await backlog.flush({ session: "s1" });
  expect(sent).toEqual([event]);
});

test("a new fit takes out of the backlog what it has, and no more", async () => {
  const { sent, backlog } = watched();
  const entries = eventsOf(["ana", "ben", "ana", "chen"]);
  backlog.add(entries);
  backlog.dropUpTo(2);
  await backlog.flush();
  expect([sent, backlog.size]).toEqual([entries.slice(2), 0]);
});
