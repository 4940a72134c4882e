// Imported by a script so that it fails with its cause, not a stack trace.
process.on('uncaughtException', (error: Error) => {
  console.error(error.message);
  process.exit(1);
});
