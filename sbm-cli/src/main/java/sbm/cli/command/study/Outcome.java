package sbm.cli.command.study;

import java.util.Map;

/**
 * Where a run stands.
 *
 * @param message why it is not simply OK
 * @param result what it printed under {@code --json}
 */
record Outcome(State state, String message, Map<?, ?> result) {
    enum State {
        OK,
        /** It ended, and withheld some of its answer. That is a finding, not a failure. */
        UNTRUSTED,
        /** Not begun, cut short, or out of date. */
        UNFINISHED,
        FAILED,
        /** A run that it reads is not finished. */
        BLOCKED
    }

    static Outcome without(State state, String message) {
        return new Outcome(state, message, Map.of());
    }

    static Outcome of(Map<?, ?> result) {
        Object status = result.get("status");
        State state = "ok".equals(status) ? State.OK : "untrusted".equals(status) ? State.UNTRUSTED : State.UNFINISHED;
        return new Outcome(state, state == State.OK ? "" : Values.text(result.get("reason")), result);
    }

    boolean finished() {
        return state == State.OK || state == State.UNTRUSTED;
    }
}
