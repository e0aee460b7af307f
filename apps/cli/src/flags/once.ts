import type { Command } from "commander";

/** Commander keeps the last of two values. Here a flag either collects its values into a list, or takes only one. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    let earlier: { text: unknown; value: unknown } | undefined;
    // Commander's own listener came first, so the value is already parsed.
    command.on(`option:${option.name()}`, (text) => {
      const value = command.getOptionValue(option.attributeName());
      const collected = Array.isArray(value) && Array.isArray(earlier?.value) && value.length > earlier.value.length;
      if (earlier && earlier.text !== text && !collected)
        command.error(`error: ${option.long ?? option.short} is given twice, and takes one value`);
      earlier = { text, value };
    });
  }
}
