import type { Match } from "../align/align.ts";
import { hasName } from "../align/names.ts";
import type { Reading } from "../align/reading.ts";
import type { Surveyed, View } from "../coverage/types.ts";
import { viewsOf } from "../coverage/views.ts";
import type { Definition } from "../probe/protocol.ts";

/**
 * Per entry function, the definition that the goals are about, then those that proved equalities tie to it. It is the one
 * with the entry's name if there is one, since that is the one people will run: a proved helper says nothing of it.
 */
export function viewForGoals(reading: Reading, surveyed: Surveyed): View {
  const { clauses } = surveyed;
  const links = clauses.flatMap(({ equates, proved }) => (equates && proved ? [equates] : []));
  const mentions = ({ adapter }: Match): number =>
    clauses.filter(({ hooks, equates }) => !equates && hooks.includes(adapter.definition)).length;
  const [likeliest] = viewsOf(reading, surveyed) as [View];
  return reading.matches.map((versions, entry) => {
    const named = versions.filter(({ adapter }) =>
      hasName(reading.inventory.definitions[adapter.definition] as Definition, adapter.entry),
    );
    const group = (
      named.length > 0 ? named : (likeliest[entry] ?? []).toSorted((a, b) => mentions(b) - mentions(a))
    ).slice(0, 1);
    for (const { adapter } of group) {
      const linked = links.filter((pair) => pair.includes(adapter.definition)).flat();
      group.push(...versions.filter((other) => linked.includes(other.adapter.definition) && !group.includes(other)));
    }
    return group;
  });
}

/** A second definition with an entry's name and type, which no proved equality ties to the one that the goals are about. */
export function unprovedNamesake({ inventory: { definitions } }: Reading, view: View): string | undefined {
  const typeOf = ({ params, result }: Definition): string => String([...params.map(({ shape }) => shape), result]);
  return definitions.find((definition, index) =>
    view.some(
      ([first, ...tied]) =>
        first !== undefined &&
        hasName(definition, first.adapter.entry) &&
        typeOf(definition) === typeOf(definitions[first.adapter.definition] as Definition) &&
        [first, ...tied].every(({ adapter }) => adapter.definition !== index),
    ),
  )?.name;
}
