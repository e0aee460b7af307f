import { escape as escapeText } from "html-escaper";

/** Text that is already safe to put in a page. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  return content || content === 0 ? escapeText(String(content)) : "";
}

/** Escapes everything that it is given but other markup, since names and values come from users' files. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...contents.map(render)));

/** The frame of every chart. */
export const figure = (title: string, caption: string, body: Content): string =>
  html`<figure class="ctxrec"><figcaption><h3>${title}</h3><p>${caption}</p></figcaption>${body}</figure>`.text;
