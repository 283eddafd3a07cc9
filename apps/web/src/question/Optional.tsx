import type { Prompt } from '@sietch/contracts';
import type { ReactNode } from 'react';

/** Things that the seat may do now, though nobody waits for them. */
export function Optional({ prompts, onOpen }: { prompts: Prompt[]; onOpen: (prompt: Prompt) => void }): ReactNode {
  return (
    prompts.length > 0 && (
      <section className="block" aria-label="You may also">
        <h2 className="label">You may also</h2>
        <div className="chips">
          {prompts.map((prompt) => (
            <button key={prompt.id} type="button" className="chip" title={prompt.title} onClick={() => onOpen(prompt)}>
              {prompt.title.split(': ')[0]}
            </button>
          ))}
        </div>
      </section>
    )
  );
}
