package dogwatch.sim.ship.deck;

import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.Gauge;
import org.jspecify.annotations.Nullable;

/**
 * A crew member on the deck.
 *
 * @param goal where they are going; their own room when they stand still
 * @param next the room that they are walking into, if any
 * @param stride how far they have come towards it, from 0 to 1
 * @param staysUntil the time before which they take no walk of their own, having been given an order
 * @param down too hurt to work or to save themselves, though they can still crawl where they are told
 * @param suffering what is hurting them now
 */
public record Person(
        String name,
        Compartment room,
        Compartment goal,
        @Nullable Compartment next,
        double stride,
        long staysUntil,
        double health,
        boolean down,
        @Nullable Harm suffering) {

    static Person atPost(CrewMember member) {
        Compartment post = Compartment.postOf(member.station());
        return new Person(member.name(), post, post, null, 0, 0, Gauge.FULL, false, null);
    }

    public boolean arrived() {
        return room == goal;
    }

    /** Wants to be elsewhere, and has no open way there. */
    public boolean trapped() {
        return !arrived() && next == null;
    }

    public Person withRoom(Compartment entered) {
        return new Person(name, entered, goal, next, stride, staysUntil, health, down, suffering);
    }

    public Person withGoal(Compartment wanted) {
        return new Person(name, room, wanted, next, stride, staysUntil, health, down, suffering);
    }

    public Person withNext(@Nullable Compartment ahead, double covered) {
        return new Person(name, room, goal, ahead, covered, staysUntil, health, down, suffering);
    }

    public Person withStaysUntil(long time) {
        return new Person(name, room, goal, next, stride, time, health, down, suffering);
    }

    public Person withHealth(double nextHealth, boolean nextDown) {
        return new Person(name, room, goal, next, stride, staysUntil, nextHealth, nextDown, suffering);
    }

    public Person withSuffering(@Nullable Harm harm) {
        return new Person(name, room, goal, next, stride, staysUntil, health, down, harm);
    }
}
