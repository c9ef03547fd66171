import { useEffect, useState } from "preact/hooks";

/** All of the page's state is in the address, so that any view can be linked to. */
export type Route = Partial<Record<ListKey | TrialKey, string>>;

type ListKey = "view" | "q" | "family" | "split" | "difficulty" | "outcome" | "of" | "page";

/** `vs` is the run that is shown beside it. `from` is the place in the list, while a trial outside it is shown. */
const TRIAL_KEYS = ["task", "run", "attempt", "vs", "vsAttempt", "from"] as const;
type TrialKey = (typeof TRIAL_KEYS)[number];

export function filtersOf(route: Route): Route {
  return Object.fromEntries(Object.entries(route).filter(([key]) => !TRIAL_KEYS.includes(key as TrialKey)));
}

export function linkTo(route: Route): string {
  const stated = Object.entries(route).filter(([, value]) => value);
  return `#${new URLSearchParams(stated).toString().replaceAll("%2F", "/")}`;
}

function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The second value changes the address without a new entry in the history, as typing in a filter should. */
export function useRoute(): [Route, (route: Route) => void] {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener("hashchange", update);
    update();
    return (): void => removeEventListener("hashchange", update);
  }, []);
  const replace = (next: Route): void => {
    setRoute(next);
    history.replaceState(null, "", linkTo(next));
  };
  return [route, replace];
}
