import './no-eval';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepFocus } from './access/keep-focus';
import './styles/index.css';

export function mount(page: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no root element.');
  keepFocus(root);
  createRoot(root).render(<StrictMode>{page}</StrictMode>);
}
