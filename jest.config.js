const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    // The bundle has no decorator metadata, so the tests run without it too.
    transform: { legacyDecorator: true, decoratorMetadata: false },
  },
};

const project = (displayName, ...testMatch) => ({
  displayName,
  testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
  transform: { '\\.ts$': ['@swc/jest', swc] },
  modulePathIgnorePatterns: ['<rootDir>/.nx/', '/dist/'],
});

module.exports = {
  testTimeout: 120_000,
  projects: [
    project('unit', '{libs,services,apps}/*/src/**/*.test.ts', 'tests/saves/*.test.ts'),
    project('system', 'tests/system/**/*.test.ts'),
    project('browser', 'tests/browser/**/*.test.ts'),
  ],
};
