// Typed events. A runner emits them, and knows nothing of who listens. Any
// struct can be an event. Nothing here allocates, and nothing is thread-safe.

#ifndef ROLLFUZZ_ORACLE_SUBSCRIBER_H
#define ROLLFUZZ_ORACLE_SUBSCRIBER_H

#include <optional>

namespace rollfuzz {

/// While it lives, it hears each `Event`, after those that were made before it.
template <typename Event>
class Hears {
public:
  Hears(const Hears &) = delete;

  static void tellAll(const Event &event) {
    for (Hears *each = first; each; each = each->next)
      each->on(event);
  }

protected:
  Hears() { link(last, nullptr); }
  virtual ~Hears() { unlink(); }
  void moveToFront() {
    unlink();
    link(nullptr, first);
  }

private:
  virtual void on(const Event &event) = 0;

  void link(Hears *before, Hears *after) {
    previous = before;
    next = after;
    (previous ? previous->next : first) = (next ? next->previous : last) = this;
  }
  void unlink() {
    (previous ? previous->next : first) = next;
    (next ? next->previous : last) = previous;
  }

  static inline Hears *first = nullptr, *last = nullptr;
  Hears *previous, *next;
};

/// A subclass overrides `on` for each of the events.
template <typename... Events>
class Subscriber : public Hears<Events>... {
protected:
  void hearFirst() { (Hears<Events>::moveToFront(), ...); }
};

/// A subscriber may throw, to end the run.
template <typename Event>
void emit(const Event &event) {
  Hears<Event>::tellAll(event);
}

/// Calls a function for each event. It is meant for a static variable.
template <typename Event>
class Whenever final : Hears<Event> {
public:
  explicit Whenever(void (*handle)(const Event &)) : handle(handle) {}

private:
  void on(const Event &event) override { handle(event); }
  void (*handle)(const Event &);
};

/// While it lives, a run is in progress. `State` is what subscribers may read
/// of it. Runs of one kind do not nest.
template <typename State>
class RunScope {
public:
  struct Begins {};
  struct Ends {};

  explicit RunScope(const State &state) {
    running = &state;
    emit(Begins{});
  }
  RunScope(const RunScope &) = delete;
  ~RunScope() {
    dismissSubscribers();
    running = nullptr;
  }

  static void dismissSubscribers() { emit(Ends{}); }

  static const State &current() { return *running; }

private:
  static inline const State *running = nullptr;
};

/// A subscriber whose state lasts for one run.
template <typename State, typename... Events>
struct RunSubscriber : Subscriber<Events...> {
  using Run = State;
  const State &run = RunScope<State>::current();
};

/// As a static variable, it gives each run a new `Listener`, which is a
/// `RunSubscriber`. So a check is added by linking its file.
template <typename Listener, typename Scope = RunScope<typename Listener::Run>>
class InEachRun final
    : Subscriber<typename Scope::Begins, typename Scope::Ends> {
public:
  using Condition = bool (*)(const typename Listener::Run &);
  /// With a condition, only the runs that meet it get one.
  explicit InEachRun(Condition attends = nullptr) : attends(attends) {}

private:
  void on(const typename Scope::Begins &) override {
    if (!attends || attends(Scope::current()))
      listener.emplace();
  }
  void on(const typename Scope::Ends &) override { listener.reset(); }

  Condition attends;
  std::optional<Listener> listener;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_SUBSCRIBER_H
