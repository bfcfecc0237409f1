// Preloaded into a service, to play a host whose clock is off by CLOCK_SHIFT_MS.
const trueNow = Date.now;
const shift = Number(process.env.CLOCK_SHIFT_MS);

Date.now = () => trueNow() + shift;
