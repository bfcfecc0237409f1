import { State, type Tone } from "./state.tsx";

export const Notice = ({ tone, title, text }: { tone: Tone; title: string; text: string }) => (
  <p class={`notice ${tone}`}>
    <State tone={tone}>{title}</State> {text}
  </p>
);
