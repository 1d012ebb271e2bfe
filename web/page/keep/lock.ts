// One tab at a time works on a campaign: the one that opened it last.

let release: (() => void) | undefined;

export function releaseLock(): void {
  release?.();
  release = undefined;
}

/** Takes the campaign from any other tab. `onLost` runs when another takes it in turn. */
export function takeLock(id: string, onLost: () => void): Promise<void> {
  releaseLock();
  // Without locks, the stored revision still stops an older tab at its next write.
  if (!navigator.locks) {
    return Promise.resolve();
  }
  return new Promise((taken) => {
    let isHeld = false;
    const hold = (): Promise<void> =>
      new Promise((released) => {
        isHeld = true;
        release = () => {
          isHeld = false;
          released();
        };
        taken();
      });
    navigator.locks.request(`warledger ${id}`, { steal: true }, hold).catch(() => {
      if (isHeld) {
        onLost();
      }
      taken();
    });
  });
}
