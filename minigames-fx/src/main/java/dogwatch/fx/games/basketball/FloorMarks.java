package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.ReachableSquares;
import dogwatch.sim.games.basketball.SkillChecks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import org.jspecify.annotations.Nullable;

/** The marks on the floor: where the chosen athlete can run or pass, the chances from there, and each person's cursor. */
final class FloorMarks {
    /** The lowest chance, in per cent, at which a shot is marked on the floor. */
    private static final int LEAST_SHOWN = 10;

    private static final Vec FIGURE = new Vec(0, 5);
    private static final Vec TAG = new Vec(0, 24);
    private static final double PATH_WIDTH = 4;

    private record Marked(Court court, int athlete, boolean passing, Seat seat) {}

    private final Look look;
    private final PlayerLabels playerLabels;
    private final Group squares = new Group();
    private final Group cursors = new Group();
    private final Group tags = new Group();
    private @Nullable Marked marked;

    FloorMarks(BoardContext<?> context, PlayerLabels playerLabels) {
        this.playerLabels = playerLabels;
        look = context.look();
        context.pieces().add(BasketballLayout.MARKS, squares, cursors);
        context.pieces().add(BasketballLayout.WORDS, tags);
    }

    /** Redraws the marks. Squares are marked for the person who last pressed a key. */
    void show(BasketballView view, List<PlayerSelection> live, Optional<PlayerSelection> active) {
        cursors.getChildren().clear();
        tags.getChildren().clear();
        Marked wanted = active.map(
                        plans -> new Marked(view.court(), plans.chosen().number(), plans.passing(), plans.seat()))
                .orElse(null);
        if (!Objects.equals(wanted, marked)) {
            marked = wanted;
            squares.getChildren().clear();
            active.ifPresent(plans -> markSquares(view, plans));
        }
        live.forEach(plans -> markCursor(view.court(), plans));
        for (Athlete athlete : view.court().side(view.turn())) {
            if (!live.isEmpty() && view.court().exhausted(athlete)) {
                tag(athlete.at(), look.text("tag.done"), Tone.MUTED);
            }
        }
        if (view.event() == null && view.court().carrier().isEmpty()) {
            tag(view.court().ball(), look.text("tag.loose"), Tone.YELLOW);
        }
    }

    private void markSquares(BasketballView view, PlayerSelection plans) {
        Court court = view.court();
        Athlete athlete = plans.chosen();
        Tone tone = playerLabels.tone(plans.seat());
        if (plans.passing()) {
            Court.SQUARES.stream()
                    .filter(square -> court.canPass(athlete, square))
                    .forEach(square -> put(squares, "target", Tone.TEXT, BasketballLayout.of(square)));
            return;
        }
        for (Cell square : new ReachableSquares(court, athlete).squares()) {
            put(squares, "step", tone, BasketballLayout.of(square));
            String chance = square.equals(athlete.at()) ? "" : chance(view, athlete, square);
            squares.getChildren()
                    .add(InstrumentText.ENGRAVED.centred(
                            BasketballLayout.of(square).plus(FIGURE), chance, look.color(Tone.TEXT)));
        }
    }

    private String chance(BasketballView view, Athlete athlete, Cell square) {
        if (view.court().canSteal(athlete, square)) {
            return look.text("chalk.steal", view.chances().stealing(athlete));
        }
        SkillChecks.Odds odds = view.chances().shot(view.court(), athlete, square);
        boolean attacking = view.court()
                .carrier()
                .filter(carrier -> carrier.team() == athlete.team())
                .isPresent();
        return attacking && odds.in() >= LEAST_SHOWN ? look.text("chalk.shot", odds.in()) : "";
    }

    private void markCursor(Court court, PlayerSelection plans) {
        Tone tone = playerLabels.tone(plans.seat());
        Athlete athlete = plans.chosen();
        put(cursors, "ring", tone, BasketballLayout.feet(athlete.at()));
        if (plans.focus() != null) {
            return;
        }
        ReachableSquares reachableSquares = new ReachableSquares(court, athlete);
        Cell cursor = plans.cursor();
        if (plans.passing() ? court.canPass(athlete, cursor) : reachableSquares.reaches(cursor)) {
            Polyline path = new Polyline();
            for (Cell square : plans.passing() ? List.of(athlete.at(), cursor) : reachableSquares.path(cursor)) {
                path.getPoints()
                        .addAll(
                                BasketballLayout.feet(square).x(),
                                BasketballLayout.feet(square).y() + PATH_WIDTH);
            }
            path.setStroke(look.color(tone));
            path.setStrokeWidth(PATH_WIDTH);
            path.setStrokeLineCap(StrokeLineCap.ROUND);
            cursors.getChildren().add(path);
        }
        put(cursors, "cursor", playerLabels.twoPeople() ? tone : Tone.TEXT, BasketballLayout.of(cursor));
        if (playerLabels.twoPeople()) {
            tag(cursor, look.text("player.number", plans.seat().index() + 1), tone);
        }
    }

    private void put(Group group, String art, Tone tone, Vec at) {
        group.getChildren()
                .add(FrameSprite.placed(
                        look.sprites().centred(BasketballLayout.art(art).tinted(tone)), at));
    }

    private void tag(Cell square, String words, Tone tone) {
        tags.getChildren()
                .add(FrameSprite.placed(
                        new TextPlate(look, InstrumentText.ENGRAVED).say(words, tone),
                        BasketballLayout.of(square).plus(TAG)));
    }
}
