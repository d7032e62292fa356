package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;

/** The rules' answer to an action. */
public sealed interface Verdict {
    static Verdict accept() {
        return new Accepted();
    }

    static Verdict refuse(String reasonKey) {
        return new Refused(Message.of(reasonKey));
    }

    default boolean accepted() {
        return this instanceof Accepted;
    }

    /** The action was carried out. */
    record Accepted() implements Verdict {}

    /** The action was refused, and nothing changed. */
    record Refused(Message reason) implements Verdict {}

    /** The action was refused, but it used up the turn. */
    record Wasted(Message reason) implements Verdict {}
}
