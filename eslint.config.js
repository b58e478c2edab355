import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'release', 'target', 'test-results', 'www/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/starters/*.js', 'tests/fixtures/solutions/*.js'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
    languageOptions: { globals: { console: 'readonly', othello: 'readonly' } },
  },
  {
    files: ['www/**/*.ts', 'benches/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Users' text stays text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
);
