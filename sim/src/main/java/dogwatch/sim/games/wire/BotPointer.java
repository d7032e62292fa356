package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A bot's pointer as it drags one wire. It lays no more than a cell a press, and can slip into the wrong one. */
final class BotPointer {
    private enum Gesture {
        GRAB,
        DRAG,
        RELEASE
    }

    private record Stroke(Gesture gesture, Cell cell, Vec aim, int leastTicks) {}

    private final SkillProfile profile;
    private final Hand hand;
    private final Deque<Stroke> strokes = new ArrayDeque<>();
    private int ticksOnStroke;

    BotPointer(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.hand = new Hand(profile, rng, new Vec(0.5, 0.5));
    }

    boolean busy() {
        return !strokes.isEmpty();
    }

    double distanceTo(Cell cell, int side) {
        return hand.position().distanceTo(cell.centre().times(1.0 / side));
    }

    /**
     * Starts a drag along the route. A slip on the way costs a reaction and a move back, but one at the end is kept.
     */
    void trace(List<Cell> route, int side) {
        strokes.add(aimed(Gesture.GRAB, route.get(0), side, profile.pressTicks()));
        for (int index = 1; index < route.size(); index++) {
            Cell cell = route.get(index);
            Stroke stroke = aimed(Gesture.DRAG, cell, side, profile.pressTicks());
            strokes.add(stroke);
            if (!stroke.cell().equals(cell) && index < route.size() - 1) {
                strokes.add(careful(route.get(index - 1), side, profile.reactionTicks()));
                strokes.add(careful(cell, side, profile.pressTicks()));
            }
        }
        Stroke last = strokes.getLast();
        strokes.add(new Stroke(Gesture.RELEASE, last.cell(), last.aim(), 0));
    }

    private Stroke aimed(Gesture gesture, Cell cell, int side, int leastTicks) {
        Vec aim = cell.centre().times(1.0 / side).plus(hand.aimError());
        Cell hit = new Cell(
                (int) Numbers.clamp(aim.x() * side, 0, side - 1), (int) Numbers.clamp(aim.y() * side, 0, side - 1));
        return new Stroke(gesture, hit, aim, leastTicks);
    }

    private static Stroke careful(Cell cell, int side, int leastTicks) {
        return new Stroke(Gesture.DRAG, cell, cell.centre().times(1.0 / side), leastTicks);
    }

    /** Advances the drag by one tick. */
    List<WireAction> move() {
        Stroke stroke = strokes.getFirst();
        boolean arrived = hand.moveTowards(stroke.aim());
        if (++ticksOnStroke < stroke.leastTicks() || !arrived) {
            return List.of();
        }
        strokes.removeFirst();
        ticksOnStroke = 0;
        return List.of(
                switch (stroke.gesture()) {
                    case GRAB -> new WireAction.Grab(stroke.cell());
                    case DRAG -> new WireAction.Point(stroke.cell());
                    case RELEASE -> new WireAction.Release();
                });
    }
}
