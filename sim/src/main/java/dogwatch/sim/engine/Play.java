package dogwatch.sim.engine;

import java.util.Optional;

/** The state of one match. Only {@link Match} calls it, and stops calling once there is a result. */
public interface Play<A, V> {
    Verdict act(Seat seat, A action);

    /** Advances one sixtieth of a second. */
    void tick();

    /** What the seat can see, with secrets left out. It is still asked for after the end. */
    V view(Seat seat);

    /** Present once the rules have ended the match by themselves. */
    Optional<Result> result();

    /** Grades a match that is cut short. An abort must give the outcome of that name. */
    Result stop(StopReason why);

    /** Adds all the state that decides what happens next, secrets included. */
    void digest(Digest out);

    /**
     * Deals afresh whatever the seat cannot see, and says whether there was any such thing. The conformance checks
     * call it on a match that they then throw away, to prove that the view does not depend on secrets.
     */
    boolean redealSecrets(Seat seat, Rng rng);
}
