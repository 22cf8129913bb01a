// The code editor, which is CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const GRAMMARS: Record<string, () => Extension> = { c: cpp, cpp, java, javascript, python };

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--violet)" },
  { tag: [tags.string, tags.character], color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: [tags.typeName, tags.function(tags.variableName), tags.className], color: "#8fd8ff" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const setMark = StateEffect.define<number | null>();
/** It moves with its line as the code is edited. */
const mark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const line = effects.find((effect) => effect.is(setMark))?.value;
    if (line === undefined) {
      return marks.map(changes);
    }
    return line === null
      ? Decoration.none
      : Decoration.set(Decoration.line({ class: "marked" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorEvents {
  /** `isNew` if most of the code has just come in, as with a paste. */
  onChange(isNew: boolean): void;
  onSubmit(): void;
}

export class Editor {
  private readonly grammar = new Compartment();
  private readonly view: EditorView;

  constructor(parent: HTMLElement, code: string, { onChange, onSubmit }: EditorEvents) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const changes = EditorView.updateListener.of(({ docChanged, changes, state }) => {
      let inserted = 0;
      changes.iterChanges((_fromA, _toA, from, to) => (inserted += to - from));
      if (docChanged) {
        onChange(inserted > 10 && inserted > state.doc.length / 2);
      }
    });
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      indentUnit.of("    "),
      EditorState.tabSize.of(4),
      syntaxHighlighting(colours),
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        id: "code",
        tabindex: "0",
        "aria-labelledby": "code-label",
        "aria-describedby": "leaving",
      }),
      // The page opens a dropped file itself, in its right encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.theme({}, { dark: true }),
      this.grammar.of([]),
      mark,
      changes,
    ];
    this.view = new EditorView({ parent, doc: code, extensions });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone. */
  set code(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  setLanguage(language: string): void {
    this.view.dispatch({ effects: this.grammar.reconfigure(GRAMMARS[language]?.() ?? []) });
  }

  /** Scrolls only the editor, since on a phone the page is showing the report. */
  markLine(line: number | null): void {
    const { doc } = this.view.state;
    const known = line !== null && line >= 1 && line <= doc.lines ? line : null;
    this.view.dispatch({ effects: setMark.of(known) });
    if (known !== null) {
      const { scrollDOM } = this.view;
      scrollDOM.scrollTop = this.view.lineBlockAt(doc.line(known).from).top - scrollDOM.clientHeight / 2;
    }
  }

  focus(): void {
    this.view.focus();
  }
}
