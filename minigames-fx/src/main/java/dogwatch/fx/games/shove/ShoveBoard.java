package dogwatch.fx.games.shove;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.scene.Node;

/** One game of Dice and Shove on screen. */
final class ShoveBoard implements Board<ShoveView> {
    private static final Vec TABLE = new Vec(0, 190);
    private static final Vec PROMPT = new Vec(603, 656);
    private static final List<Vec> STARS = List.of(new Vec(96, 70), new Vec(150, 128), new Vec(250, 52));
    private static final double TWINKLE_SECONDS = 3;
    private static final double ENDING_SECONDS = 1.2;

    private final BoardContext<ShoveAction> context;
    private final Look look;
    private final PlayerLabels players;
    private final PendingMove pendingMove;
    private final OpponentFigure opponent;
    private final BoardPieces boardPieces;
    private final MovePreview preview;
    private final DieAndPot dieAndPot;
    private final WagerCard card;
    private final ShoveStatus status;
    private final ShoveFeedback feedback;
    private final TableButton go;
    private final TableButton undo;
    private final TextPlate prompt;
    private final List<Entity> stars;
    private final List<ShoveInput> inputs;
    private double age;

    ShoveBoard(BoardContext<ShoveAction> context, ShoveView first) {
        this.context = context;
        look = context.look();
        players = new PlayerLabels(look, first.stakes().rivals(), first.host(), context.seating());
        pendingMove = new PendingMove(first);
        context.pieces().add(ShoveLayout.ROOM, new Backdrop(look, ShoveLayout.art("room")));
        context.pieces().add(ShoveLayout.TABLE, TABLE, look.sprite(ShoveLayout.art("table")));
        stars = STARS.stream()
                .map(at -> context.pieces().add(ShoveLayout.OPPONENT, at, ShoveLayout.art("twinkle")))
                .toList();
        opponent = new OpponentFigure(context, players);
        boardPieces = new BoardPieces(context, players);
        preview = new MovePreview(context, players);
        dieAndPot = new DieAndPot(context, players);
        card = new WagerCard(context, players);
        status = new ShoveStatus(players);
        feedback = new ShoveFeedback(context, players, dieAndPot);
        go = new TableButton(look, ShoveLayout.GO);
        undo = new TableButton(look, ShoveLayout.UNDO);
        prompt = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), PROMPT);
        context.pieces().add(ShoveLayout.WORDS, go, undo, prompt);
        inputs = PlayerLabels.SEATS.stream()
                .map(seat -> new ShoveInput(context, seat, pendingMove, this::redraw))
                .toList();
        opponent.show(first);
        redraw();
    }

    @Override
    public Node status() {
        return status.node();
    }

    @Override
    public void show(ShoveView next) {
        ShoveView before = pendingMove.view();
        if (next.equals(before)) {
            return;
        }
        pendingMove.follow(next);
        feedback.between(before, next);
        opponent.show(next);
        if (next.stageTicks() == 0) {
            redraw();
        } else {
            dieAndPot.show(next, pendingMove);
        }
    }

    private void redraw() {
        ShoveView view = pendingMove.view();
        Seat turn = view.turn();
        boolean person = context.seating().playerIn(turn).isPresent();
        boolean planning = person && view.stage() == GamePhase.PLAN;
        preview.show(view, planning ? pendingMove.shown() : null);
        dieAndPot.show(view, pendingMove);
        card.show(view, pendingMove.credits());
        status.show(view, pendingMove.shown());
        Seat keys = person ? turn : view.seat();
        boolean live = planning || (person && view.stage() == GamePhase.ROLL);
        go.say(
                look.text(planning ? deed(pendingMove.path()) : "button.roll"),
                context.keyName(keys, KeyControl.ACTION),
                players.tone(keys),
                live);
        undo.say(
                look.text("button.undo"),
                context.keyName(keys, KeyControl.OPTION),
                players.tone(keys),
                !pendingMove.path().steps().isEmpty());
        prompt.say(promptFor(view, person), players.tone(turn));
    }

    private static String deed(Move path) {
        if (path.steps().isEmpty()) {
            return "button.stay";
        }
        return path.shoves() ? "button.shove" : "button.go";
    }

    private String promptFor(ShoveView view, boolean person) {
        Seat loser = view.loser();
        if (view.stage() == GamePhase.OVER) {
            return loser == null
                    ? look.text("prompt.draw")
                    : look.text("prompt.over", players.name(ShoveView.across(loser)));
        } else if (!person) {
            return view.turn().equals(view.seat()) ? "" : look.text("prompt.waiting", players.name(view.turn()));
        } else if (view.stage() != GamePhase.ROLL && view.stage() != GamePhase.PLAN) {
            return "";
        }
        String words =
                view.stage() == GamePhase.ROLL ? look.text("prompt.roll") : describe(pendingMove.shown(), view.roll());
        return players.rivals() && !context.seating().shared()
                ? look.text("prompt.named", players.name(view.turn()), words)
                : words;
    }

    private String describe(Move move, int roll) {
        if (move.steps().isEmpty()) {
            return look.text(pendingMove.staying() ? "prompt.stay" : "prompt.plan", roll);
        } else if (!move.shoves()) {
            return look.text("prompt.walk", move.run(), roll - move.steps().size());
        } else if (move.after().won()) {
            return look.text("prompt.win", move.run());
        }
        return look.text(move.slid() < move.run() ? "prompt.stopped" : "prompt.shove", move.run(), move.slid());
    }

    @Override
    public void frame(double seconds) {
        age += seconds;
        boardPieces.draw(pendingMove.view(), age);
        opponent.draw(age, seconds);
        for (int star = 0; star < stars.size() && !look.reducedMotion(); star++) {
            stars.get(star).setOpacity(Ease.wave(age + star, TWINKLE_SECONDS));
        }
    }

    @Override
    public double endingSeconds() {
        return pendingMove.view().stage() == GamePhase.OVER ? ENDING_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return inputs.get(seat.index());
    }
}
