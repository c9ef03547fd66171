import type { Match } from "../align/align.ts";
import type { Representation } from "../align/encoding.ts";
import { matchOf, type Reading } from "../align/reading.ts";
import { areConvertible } from "../align/units.ts";
import type { ProofBasis } from "../coverage/basis.ts";
import type { GoldAnalysis, GoldObligation } from "../coverage/gold.ts";
import { type EntryRequest, type ExportRequest, ROUND_NAMESPACE, type RoundRequest } from "../probe/goals.ts";
import { ConversionWriter } from "./conversion.ts";
import { meaningOf, paramMeanings } from "./meaning.ts";
import { selectPremises } from "./premises.ts";

/** The goals for these obligations of a gold, or else for uniqueness. */
export function roundRequest(
  reading: Reading,
  basis: ProofBasis,
  target: { gold: GoldAnalysis; obligations: readonly GoldObligation[] } | "uniqueness",
  premisesHold: boolean,
): RoundRequest {
  const { versions, premises, groups } = selectPremises(basis, premisesHold);
  const counterparts = reading.behaviour.module.entries.map((entry, index) => {
    const [first] = versions[index] ?? [];
    const own = first === undefined ? null : matchOf(reading, first).adapter.representation();
    const raises = reading.cases.some((item) => item.entry === entry.name && item.outcome.kind === "raise");
    return { entry, own, raises };
  });
  const writer = new ConversionWriter(counterparts);
  const entries = counterparts.map(({ entry: { name }, own, raises }, index): EntryRequest => {
    const definitions = versions[index] ?? [];
    const gold = target === "uniqueness" ? null : (target.gold.representations[index] ?? null);
    const read = gold ?? own;
    return {
      name,
      versions: definitions,
      adapter: gold && own && areConvertible(gold, own) ? writer.adapter(gold, own, raises) : null,
      params: read ? paramMeanings(read) : [],
      result: read ? meaningOf(read, read.result) : "exact",
    };
  });
  const goals =
    target === "uniqueness"
      ? null
      : target.obligations.map((obligation) => {
          const position = basis.obligations.findIndex((other) => other.obligation === obligation);
          const { id: clause, theorem } = obligation.clause;
          return { clause, theorem, name: obligation.name, groups: groups[position] ?? [] };
        });
  const isUnfinished = versions
    .flat()
    .some((definition) => matchOf(reading, definition).comparisons.some(({ verdict }) => verdict === "unfinished"));
  const { converters } = writer;
  return {
    entries,
    converters,
    premises,
    goals,
    premisesHold,
    isUnfinished,
    settled: [],
    readsProofs: false,
    prints: false,
    root: ROUND_NAMESPACE,
  };
}

/** A gold's versions of one entry function become one unknown only where they take and give the same types. */
export function exportRequest(
  { inventory }: Reading,
  view: readonly (readonly Match[])[],
  obligations: readonly GoldObligation[],
  source: string,
): ExportRequest {
  const signature = ({ adapter }: Match): string => {
    const { params = [], result } = inventory.definitions[adapter.definition] ?? {};
    return JSON.stringify([params.map(({ shape }) => shape), result, adapter.representation()]);
  };
  const entries = view.map((versions): ExportRequest["entries"][number] => {
    const [first] = versions;
    const alike = versions.filter((match) => signature(match) === signature(first as Match));
    const representation: Representation | undefined = first?.adapter.representation();
    return [alike.map(({ adapter }) => adapter.definition), representation ? paramMeanings(representation) : []];
  });
  return { entries, clauses: obligations.map(({ clause }) => clause.id), source };
}
