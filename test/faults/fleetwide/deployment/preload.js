// Preloaded into each service, to play the host that it runs on: its network and its clock.
import { createServer } from "node:http";
import { Socket } from "node:net";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const { detours, controlPort, ...host } = JSON.parse(process.env.PLAYED_HOST);

// As NAT would. A flag could not lead through a relay to Redis, whose address comes from the Sentinels.
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  if (options?.port in detours) options.port = detours[options.port];
  return connect.apply(this, args);
};

const trueNow = Date.now;
Date.now = () => trueNow() + host.clockShift;
globalThis.Date = new Proxy(Date, {
  construct: (type, args, target) => Reflect.construct(type, args.length > 0 ? args : [Date.now()], target),
});

const commands = {
  clock(shift) {
    host.clockShift = Number(shift);
    return Date.now();
  },
  memory() {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    return process.memoryUsage();
  },
};

createServer((request, response) => {
  const [, command, argument] = request.url.split("/");
  response.end(JSON.stringify(commands[command](argument)));
})
  .listen(controlPort, "127.0.0.1")
  .unref();
