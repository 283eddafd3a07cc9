import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const MAY_IMPORT = {
  contracts: [],
  catalog: ['contracts'],
  rules: ['contracts', 'catalog'],
  bots: ['contracts', 'catalog', 'rules'],
  platform: ['contracts'],
  gateway: ['contracts', 'platform'],
  rooms: ['contracts', 'catalog', 'platform'],
  engine: ['contracts', 'rules', 'platform'],
  ai: ['contracts', 'bots', 'platform'],
  web: ['contracts', 'catalog'],
  cli: ['contracts', 'catalog', 'rules', 'bots', 'platform', 'gateway', 'rooms', 'engine', 'ai'],
};
const SOURCE = ['{libs,services,apps}/*/src/**/*.{ts,tsx}'];
const TESTS = ['**/*.test.{ts,tsx}'];

export default ts.config(
  { ignores: ['**/dist/', '.nx/', '.sietch/', 'coverage/'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: SOURCE,
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: Object.entries(MAY_IMPORT).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags,
          })),
        },
      ],
    },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['libs/{rules,bots}/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', '@nestjs/*'] }],
      'no-restricted-globals': ['error', 'Date', 'process', 'console', 'performance', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['apps/web/src/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
);
