package dogwatch.sim.engine;

import java.util.Optional;

/** The state of one match. Only {@link Match} calls it, and stops calling once there is a result. */
public interface Play<A, V> {
    Verdict act(Seat seat, A action);

    /** Advances the match by one sixtieth of a second. */
    void tick();

    /** Returns what the seat can see, with secrets left out. It is still called after the match ends. */
    V view(Seat seat);

    /** Returns the result once the rules have ended the match, and empty until then. */
    Optional<Result> result();

    /** Grades a match that is cut short. An abort must give the {@code ABORT} outcome. */
    Result stop(StopReason why);

    /** Adds to the digest all the state that decides what happens next, secrets included. */
    void digest(Digest out);

    /**
     * Re-randomises whatever the seat cannot see, and returns whether there was any such thing. The conformance checks
     * call it on a match that they then discard, to prove that the view does not depend on secrets.
     */
    boolean redealSecrets(Seat seat, Rng rng);
}
