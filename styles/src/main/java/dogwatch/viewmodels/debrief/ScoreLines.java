package dogwatch.viewmodels.debrief;

import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.hands.HandTally;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;

/** Accounts for every point of a watch's score. The lines add up to the score, unless that would be below 0. */
public final class ScoreLines {
    /** One source of points, and how they were worked out. */
    public record Line(String source, String how, int points) {}

    private final Debrief debrief;
    private final ShipState ship;
    private final Texts texts;
    private final List<Line> lines = new ArrayList<>();

    private ScoreLines(Debrief debrief, Texts texts) {
        this.debrief = debrief;
        this.texts = texts;
        ship = debrief.ship();
    }

    public static List<Line> of(Debrief debrief, Texts texts) {
        ScoreLines score = new ScoreLines(debrief, texts);
        score.addTasks();
        score.addObjectives();
        score.addShip();
        return score.lines;
    }

    private void addTasks() {
        Predicate<Debrief.Entry> game = entry -> entry.game().isPresent();
        Predicate<Debrief.Entry> cure =
                entry -> entry.order() && Scoring.forOrder(entry.task().plan()) == Scoring.FOR_A_CURE;
        addTasks("games", game, Scoring.GAME_SCORE_PER_POINT);
        addTasks("cures", game.negate().and(cure), Scoring.FOR_A_CURE);
        addTasks("orders", game.negate().and(Debrief.Entry::order).and(cure.negate()), Scoring.FOR_AN_ORDER);
        addTasks("by_hand", game.negate().and(entry -> !entry.order()), Scoring.FOR_WORK_BY_HAND);
        List<HandTally> hands = ship.hands().tallies();
        if (!hands.isEmpty()) {
            add(
                    "hands",
                    ship.hands().points(),
                    hands.stream().mapToInt(HandTally::chores).sum(),
                    hands.stream()
                            .mapToInt(hand -> hand.fires() + hand.breaches() + hand.rescues())
                            .sum());
        }
    }

    private void addTasks(String key, Predicate<Debrief.Entry> which, int rate) {
        IntSummaryStatistics points = debrief.entries().stream()
                .filter(which)
                .mapToInt(entry -> entry.credit().points())
                .filter(earned -> earned != 0)
                .summaryStatistics();
        add(key, (int) points.getSum(), points.getCount(), rate);
    }

    private void addObjectives() {
        long met = ship.progress().settled().stream()
                .filter(WatchProgress.Settled::met)
                .count();
        add("objectives", (int) met * Scoring.FOR_AN_OBJECTIVE, met, Scoring.FOR_AN_OBJECTIVE);
        long spared = Scoring.secondsSpared(ship);
        if (spared > 0) {
            add("early", (int) spared * Scoring.FOR_A_SECOND_SPARED, spared, Scoring.FOR_A_SECOND_SPARED);
        }
    }

    private void addShip() {
        Scoring.Score score = Scoring.of(ship);
        Supplies supplies = ship.supplies();
        Script script = ship.scenario().script();
        int partsAtTheStart = script.start().parts();
        add(ship.standing() == ShipState.Standing.COMPLETED ? "condition" : "no_condition", score.condition());
        if (script.course().placed()) {
            add("distance", score.distance(), score.distance());
        }
        add("pay", score.pay(), Math.round(supplies.pay()), Math.round(script.startingPay()));
        add(
                "morale",
                score.morale(),
                Math.round(supplies.morale()),
                Math.round(script.startingMorale()),
                Scoring.FOR_A_POINT_OF_MORALE);
        add(
                supplies.drawnParts() > 0 ? "parts_drawn" : "parts",
                score.parts(),
                supplies.parts(),
                partsAtTheStart,
                Scoring.FOR_A_PART,
                supplies.drawnParts());
        add("damage", score.damage(), Math.round(ship.progress().damage()), -Scoring.FOR_A_POINT_OF_DAMAGE);
    }

    private void add(String key, int points, Object... figures) {
        lines.add(new Line(texts.get("score." + key), texts.get("score." + key + ".how", figures), points));
    }
}
