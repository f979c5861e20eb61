-- Sends the NUL-terminated requests of a file in order, then waits for every answer.
-- Left alone, wrk hangs up on requests in flight: guesses stored but never acknowledged.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds, nanoseconds; } moment;
  int clock_gettime(int clock, moment *now);
  int getpid(void);
  int kill(int pid, int signal);
]])
local CLOCK_MONOTONIC, SIGINT, FOR_EVER = 1, 2, 3600 * 1000
local moment = ffi.new("moment")
local requests, taken, answered = {}, 0, 0
local thread, seconds, most, expected, began

local function now()
  ffi.C.clock_gettime(CLOCK_MONOTONIC, moment)
  return tonumber(moment.seconds) + tonumber(moment.nanoseconds) / 1e9
end

local function is_over()
  return sent >= most or now() - began >= seconds
end

function setup(only_thread)
  thread = only_thread
end

function init(args)
  for text in io.open(args[1], "rb"):read("*a"):gmatch("(%Z+)%z") do
    requests[#requests + 1] = text
  end
  seconds, expected = tonumber(args[2]), tonumber(args[3])
  most = args[4] == "repeat" and math.huge or #requests
  sent, accepted, elapsed = 0, 0, 0 -- Global, so that done() can read them.
end

function delay()
  began = began or now()
  if is_over() then return FOR_EVER end
  sent = sent + 1
  return 0
end

function request()
  if sent == 0 then return requests[1] end -- wrk inspects one request without sending it.
  taken = taken + 1
  return requests[(taken - 1) % #requests + 1]
end

function response(status)
  answered, elapsed = answered + 1, now() - began
  if status == expected then accepted = accepted + 1 end
  if answered == sent and is_over() then ffi.C.kill(ffi.C.getpid(), SIGINT) end
end

function done(summary, latency)
  print(thread:get("sent"), thread:get("accepted"), thread:get("elapsed"), latency:percentile(99))
end
