import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** What to add to the browser's time, which may be wrong, to get the hub's. */
export const HubClock = createContext({ offset: 0 });

export const useHubTime = (): number => Date.now() + useContext(HubClock).offset;
