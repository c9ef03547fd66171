import type { ComponentChildren, VNode } from "preact";
import type { WrongAnswer } from "../../grade/types.ts";
import { count, figure, oneLine } from "../../support/terminal.ts";
import type { ShownScore } from "../page/data.ts";
import { showLine } from "./code.tsx";
import { Badge, Quote } from "./parts.tsx";

/** Why a trial scored what it did. */
export function Evidence(score: ShownScore): VNode {
  return (
    <div class="evidence">
      <div>
        <Theorems {...score} />
        {score.status === "ok" && <Fidelity {...score.fidelity} />}
        {score.judge && <Judge {...score.judge} />}
      </div>
      <Coverage {...score.te1} />
    </div>
  );
}

function Theorems({ theorems, diagnostics, tests, interrupted }: ShownScore): VNode {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return (
    <Panel title="Theorems" note={`${count(theorems.length, "theorem")}, ${count(tests, "passing test")}`}>
      {errors.map(({ line, message, goal }, i) => (
        <Item word="error" name={`line ${line}`} line={line} key={i}>
          <Quote text={goal && !message.includes(goal) ? `${message}\n${goal}` : message} />
        </Item>
      ))}
      {theorems.map(({ name, line, status, reason }) => (
        <Item word={status} name={name} line={line} reason={reason} key={name} />
      ))}
      {interrupted && <Item word="warning" name="interrupted" reason={interrupted} />}
    </Panel>
  );
}

function Coverage({ reason, obligations, setAside, wrongPrograms: wrong }: ShownScore["te1"]): VNode {
  const rejected = wrong && `The proved theorems reject ${wrong.rejected} of ${count(wrong.tried, "wrong program")}`;
  return (
    <Panel title="Obligations" note={[reason, rejected].filter(Boolean).join(". ")}>
      {obligations.map(({ name, verdict, reason: why, by, statement, counterexample }, i) => (
        <Item word={verdict} name={name} reason={by?.length ? `${why} (by ${by.join(", ")})` : why} key={i}>
          {statement && <Quote text={statement} />}
          {counterexample && <Counterexample {...counterexample} />}
        </Item>
      ))}
      {wrong?.survivors.map((survivor, i) => (
        <Item word="survives" name={survivor.program} key={i}>
          <Counterexample {...survivor} />
        </Item>
      ))}
      {setAside.map(({ file, theorem, kind, reason: why }, i) => (
        <Item word={kind === "false" ? kind : "set aside"} name={theorem} reason={`In the ${file}: ${why}`} key={i} />
      ))}
    </Panel>
  );
}

function Counterexample({ call, expected, actual }: WrongAnswer): VNode {
  return <Quote text={`${call}\n  Python: ${expected}\n  wrong:  ${actual}`} />;
}

function Fidelity(fidelity: ShownScore["fidelity"]): VNode {
  const { value, reason, inputs, unfinished, asciiOnly, alignment, counterexample: wrong } = fidelity;
  const note = [
    `${figure(value)} on ${count(inputs, "input")}${asciiOnly ? ", all ASCII" : ""}`,
    ...(unfinished > 0 ? [`the Lean did not finish on ${unfinished} more`] : []),
    ...(reason ? [reason] : []),
  ];
  return (
    <Panel title="Fidelity" note={note.join("; ")}>
      {alignment.map(({ entry, definition }) => (
        <li key={entry}>
          <code>{oneLine(`${entry} ↔ ${definition ?? "no definition"}`)}</code>
        </li>
      ))}
      {wrong && (
        <Item word="differs" name={wrong.call}>
          <Quote text={`Python: ${wrong.python}\nLean:   ${wrong.lean}`} />
        </Item>
      )}
    </Panel>
  );
}

function Judge({ model, value, reason, opinions }: NonNullable<ShownScore["judge"]>): VNode {
  return (
    <Panel title="Judge" note={`${model}: ${figure(value)}${reason ? `; ${reason}` : ""}`}>
      {opinions.map(({ score, analysis }, i) => (
        <li key={i}>
          {score} out of 10{analysis && <Quote text={analysis} />}
        </li>
      ))}
    </Panel>
  );
}

function Panel({ title, note, children }: { title: string; note: string; children: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <h3>{title}</h3>
      {note && <p class="note">{oneLine(note)}</p>}
      <ul>{children}</ul>
    </section>
  );
}

interface ItemProps {
  word: string;
  name: string;
  /** In the submission. */
  line?: number;
  reason?: string | undefined;
  children?: ComponentChildren;
}

function Item({ word, name, line, reason, children }: ItemProps): VNode {
  const label = <code>{oneLine(name)}</code>;
  return (
    <li>
      <Badge word={word} />{" "}
      {line === undefined ? (
        label
      ) : (
        <button type="button" class="link" onClick={() => showLine("Submission", line)}>
          {label}
        </button>
      )}
      {reason && <div class="note">{oneLine(reason)}</div>}
      {children}
    </li>
  );
}
