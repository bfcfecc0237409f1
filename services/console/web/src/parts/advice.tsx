/** The API writes commands between backticks, as a terminal shows them. */
export const Advice = ({ text = "" }: { text?: string | undefined }) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
