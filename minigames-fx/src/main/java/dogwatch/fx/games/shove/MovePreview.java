package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.PossibleMoves;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.StrokeLineCap;
import org.jspecify.annotations.Nullable;

/** Previews a move: the squares in reach, the planned path, and where a shove would leave the opponent's O. */
final class MovePreview {
    private static final double DOT = 6;
    private static final double PATH_WIDTH = 4;
    private static final double RUN_WIDTH = 10;
    private static final double GHOST = 0.6;
    private static final double DASH = 10;
    private static final double ARROW = 13;
    private static final Vec NOTE = new Vec(0, -38);

    /** The sideways offset of each step, so that a path which doubles back does not overlap itself. */
    private static final double LANE = 7;

    private final Look look;
    private final PlayerLabels players;
    private final Group under = new Group();
    private final Group over = new Group();
    private @Nullable Move shown;

    MovePreview(BoardContext<?> context, PlayerLabels players) {
        this.players = players;
        look = context.look();
        context.pieces().add(ShoveLayout.MARKS, under);
        context.pieces().add(ShoveLayout.WORDS, over);
    }

    /** Previews the move, or clears the preview if it is null. */
    void show(ShoveView view, @Nullable Move move) {
        if (Objects.equals(move, shown)) {
            return;
        }
        shown = move;
        under.getChildren().clear();
        over.getChildren().clear();
        if (move == null) {
            return;
        }
        Color ink = look.color(players.tone(view.turn()));
        if (move.shoves()) {
            drawShove(move, ShoveView.across(view.turn()));
        } else {
            new PossibleMoves(move.after(), view.roll() - move.steps().size())
                    .choices().stream()
                            .filter(choice -> choice.cost() > 0)
                            .map(choice -> choice.after().mover().x())
                            .distinct()
                            .map(ShoveLayout::of)
                            .forEach(at -> under.getChildren()
                                    .add(new Circle(at.x(), at.y(), DOT, look.color(Tone.TEXT, GHOST))));
            under.getChildren().add(ghost(players.piece(view.turn(), "x"), move.end()));
        }
        List<Cell> squares = move.squares();
        for (int step = 0; step < move.steps().size(); step++) {
            boolean inRun = step >= move.steps().size() - move.run();
            drawStep(squares.get(step), move.steps().get(step), ink, inRun ? RUN_WIDTH : PATH_WIDTH);
        }
    }

    private void drawStep(Cell from, Direction way, Color ink, double width) {
        Vec ahead = new Vec(way.columns(), way.rows());
        Vec aside = new Vec(-way.rows(), way.columns());
        Vec start = ShoveLayout.of(from).plus(aside.times(LANE));
        Vec end = ShoveLayout.of(from.step(way)).plus(aside.times(LANE));
        Vec middle = start.plus(end).times(0.5);
        Vec tip = middle.plus(ahead.times(ARROW));
        Vec left = middle.minus(aside.times(ARROW));
        Vec right = middle.plus(aside.times(ARROW));
        Polygon head = new Polygon(tip.x(), tip.y(), left.x(), left.y(), right.x(), right.y());
        head.setFill(look.color(Tone.TEXT));
        under.getChildren().addAll(line(start, end, ink, width), head);
    }

    private void drawShove(Move move, Seat victim) {
        Cell rest = move.after().other().o();
        boolean wins = move.after().won();
        Line slide = line(ShoveLayout.of(move.end()), ShoveLayout.of(rest), look.color(Tone.TEXT), PATH_WIDTH);
        slide.getStrokeDashArray().add(DASH);
        under.getChildren().addAll(slide, ghost(players.piece(victim, "o"), rest));
        TextPlate note = new TextPlate(look, InstrumentText.ADVICE)
                .say(look.text(wins ? "preview.off" : "preview.slide", move.slid()), wins ? Tone.GOOD : Tone.TEXT);
        over.getChildren().add(FrameSprite.placed(note, ShoveLayout.of(rest).plus(NOTE)));
    }

    private Node ghost(Art art, Cell cell) {
        Node ghost = FrameSprite.placed(look.sprites().centred(art), ShoveLayout.of(cell));
        ghost.setOpacity(GHOST);
        return ghost;
    }

    private static Line line(Vec from, Vec to, Color ink, double width) {
        Line line = new Line(from.x(), from.y(), to.x(), to.y());
        line.setStroke(ink);
        line.setStrokeWidth(width);
        line.setStrokeLineCap(StrokeLineCap.ROUND);
        return line;
    }
}
