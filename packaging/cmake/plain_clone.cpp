// ThreadSanitizer takes every clone() for a fork. Qt's and the start watch's share the caller's memory, so
// they go past it.

using Start = int (*)(void*);

extern "C" int __clone(Start start, void* stack, int flags, void* argument, void* parent, void* local,
                       void* child);

extern "C" [[gnu::visibility("default")]] int clone(Start start, void* stack, int flags, void* argument,
                                                    void* parent, void* local, void* child)
{
    return __clone(start, stack, flags, argument, parent, local, child);
}
