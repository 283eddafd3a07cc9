import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { packBoard } from './pack-board.mjs';
import { precompress } from './precompress.mjs';
import { ruleBook } from './rule-book.mjs';
import { trimFonts } from './trim-fonts.mjs';

export default defineConfig({
  plugins: [react(), ruleBook(), packBoard(), trimFonts(), precompress()],
  // The gateway's content security policy need not allow data: URLs.
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: ['index.html', 'ops.html'].map((page) => join(import.meta.dirname, page)),
    },
  },
  server: { proxy: { '^(/ops)?/api': { target: 'http://127.0.0.1:3000', ws: true } } },
});
