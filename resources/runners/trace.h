/* The events that trace.c writes to the pipe in FAULTLINE_TRACE. A packet is a header event
   followed by `size` bytes, and is small enough for an atomic write. */

#pragma once

#include <stdint.h>

enum TraceKind {
    TraceEvents, /* header: `pc` is the process ID; events follow */
    TraceModule, /* header: `pc` is the process ID, `address` the load bias; the path follows */
    TraceStart,
    TraceEnd,
    TraceThread, /* `address` identifies the thread */
    TraceEnter,  /* `pc` is the call site, `address` the new stack frame */
    TraceLeave,
    TraceUnwind, /* `address` is the stack frame in which execution resumes */
    TraceLoad,
    TraceStore,
    TraceCopyFrom, /* source range of the TraceCopy event that follows */
    TraceCopy,
    TraceOutput
};

struct TraceEvent
{
    uint64_t pc;
    uint64_t address;
    uint32_t size;
    uint32_t kind;
};
