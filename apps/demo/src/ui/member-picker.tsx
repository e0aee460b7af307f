import type { Dimension } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { useCombobox } from "downshift";
import { useMemo, useState } from "react";
import { sortsOf, tagsOf, valuesOf } from "../words/members";
import { Tags } from "./tags";

interface Props {
  label: string;
  dimension: Dimension;
  value?: string;
  onChange: (id?: string) => void;
  placeholder?: string;
  /** Offers `placeholder` as a choice, which stands for no member. */
  optional?: boolean;
}

const MOST_SHOWN = 60;
const NONE = -1;

function search(dimension: Dimension, typed: string): number[] {
  const wanted = typed.trim().toLowerCase();
  const holds = (text: string) => text.toLowerCase().includes(wanted);
  const sorts = sortsOf(dimension).filter(({ values }) => values.some(holds));
  const [exact, partial, tagged]: number[][] = [[], [], []];
  dimension.members.forEach((id, member) => {
    const texts = [id.toLowerCase(), labelOf(dimension, member).toLowerCase()];
    if (texts.includes(wanted)) exact.push(member);
    else if (partial.length < MOST_SHOWN && texts.some(holds)) partial.push(member);
    else if (tagged.length < MOST_SHOWN && sorts.some((sort) => valuesOf(sort, member).some(holds)))
      tagged.push(member);
  });
  return [...exact, ...partial, ...tagged].slice(0, MOST_SHOWN);
}

/** One member of a dimension of any size, found by typing part of its id, label, genre or the like. */
export function MemberPicker({ label, dimension, value, onChange, placeholder = "Search", optional }: Props) {
  const [typed, setTyped] = useState("");
  const items = useMemo(
    () => [...(optional && !typed ? [NONE] : []), ...search(dimension, typed)],
    [dimension, typed, optional],
  );
  const chosen = value === undefined ? NONE : dimension.members.indexOf(value);
  const textOf = (member: number) => (member === NONE ? placeholder : labelOf(dimension, member));
  const box = useCombobox({
    items,
    selectedItem: null,
    inputValue: typed,
    defaultHighlightedIndex: 0,
    stateReducer: (state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? { ...changes, selectedItem: state.selectedItem } : changes,
    onIsOpenChange: ({ isOpen }) => isOpen || setTyped(""),
    onSelectedItemChange: ({ selectedItem }) => selectedItem !== null && onChange(dimension.members[selectedItem]),
  });
  return (
    <div className="picker" data-chosen={(chosen !== NONE && !box.isOpen) || undefined}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: downshift supplies htmlFor */}
      <label className="label" {...box.getLabelProps()}>
        {label}
      </label>
      <input
        {...box.getInputProps({ onChange: (event) => setTyped((event.target as HTMLInputElement).value) })}
        placeholder={textOf(chosen)}
        spellCheck={false}
      />
      <ul {...box.getMenuProps()} hidden={!box.isOpen}>
        {box.isOpen &&
          items.map((item, index) => (
            <li key={item} {...box.getItemProps({ item, index })} data-active={index === box.highlightedIndex}>
              {textOf(item)}
              {item !== NONE && <Tags tags={tagsOf(dimension, item).slice(0, 2)} />}
            </li>
          ))}
        {box.isOpen && items.length === 0 && <li className="muted">Nothing matches</li>}
      </ul>
    </div>
  );
}
