// The browser build is one file, so it holds the plug-ins too.
export * from './index';
export * from './mechanics/index';
