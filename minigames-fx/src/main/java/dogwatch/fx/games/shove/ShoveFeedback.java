package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** Plays a sound and a matching visual effect for each event in Dice and Shove. */
final class ShoveFeedback {
    private static final Sound CLACK =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 520, 0.04).withNoise(0.5));
    private static final Sound KNOCK = Sound.of(
            Note.of(Note.Wave.SQUARE, 210, 0.14).slidingTo(90).withNoise(0.4).withGain(0.4));
    private static final Sound FALL = Sound.of(Note.of(Note.Wave.SINE, 900, 0.7).slidingTo(140));
    private static final Sound CHIPS = Sound.of(
            Note.of(Note.Wave.TRIANGLE, 1500, 0.05).withNoise(0.3),
            Note.of(Note.Wave.TRIANGLE, 1900, 0.05).withNoise(0.3).after(0.07));
    private static final int TICKS_PER_BOUNCE = 12;
    private static final double RIPPLE = 56;
    private static final Vec ABOVE = new Vec(0, -30);

    private final Look look;
    private final Effects effects;
    private final PlayerLabels players;
    private final DieAndPot dieAndPot;

    ShoveFeedback(BoardContext<?> context, PlayerLabels players, DieAndPot dieAndPot) {
        this.players = players;
        this.dieAndPot = dieAndPot;
        look = context.look();
        effects = context.effects();
    }

    void between(ShoveView before, ShoveView now) {
        Tone tone = players.tone(now.turn());
        Move move = now.last();
        Seat loser = now.loser();
        if (before.stage() == GamePhase.WAGER && now.stage() != GamePhase.OVER) {
            look.play(CHIPS);
            effects.sparks(ShoveLayout.POT, Tone.YELLOW);
            if (now.stage() == GamePhase.ROLL) {
                effects.floating(ShoveLayout.MIDDLE, look.text("float.begins", players.name(now.turn())), tone);
            }
        } else if (now.stage() == GamePhase.TUMBLE && now.stageTicks() % TICKS_PER_BOUNCE == 0) {
            look.play(CLACK);
        } else if (now.stage() == GamePhase.PLAN) {
            look.play(Sounds.progress(now.roll()));
            effects.ripple(ShoveLayout.TRAY, RIPPLE, tone);
        } else if (now.stage() == GamePhase.SLIDE && move != null) {
            slide(move, now.stageTicks(), now.turn());
        } else if (now.stage() == GamePhase.OVER && loser != null) {
            look.play(CHIPS);
            dieAndPot.payOut(effects, ShoveView.across(loser));
        }
    }

    private void slide(Move move, int tick, Seat mover) {
        Vec end = ShoveLayout.of(move.end());
        Vec rest = ShoveLayout.of(move.after().other().o());
        if (tick == 0 && move.steps().isEmpty()) {
            look.play(Sounds.SNAP);
            effects.floating(end.plus(ABOVE), look.text("float.stay"), Tone.TEXT);
        } else if (move.shoves() && tick == BoardPieces.knockTick(move)) {
            look.play(KNOCK);
            effects.sparks(end, players.tone(mover));
            effects.ripple(end, RIPPLE, Tone.TEXT);
            String key = move.slid() < move.run() && !move.after().won() ? "float.stopped" : "float.shove";
            effects.floating(end.plus(ABOVE), look.text(key, move.slid()), players.tone(mover));
            if (!mover.equals(Seat.FIRST) && !players.rivals()) {
                effects.shake();
            }
        } else if (move.after().won() && tick == BoardPieces.restTick(move)) {
            look.play(FALL);
            effects.ripple(rest, RIPPLE, Tone.DANGER);
            effects.floating(ShoveLayout.MIDDLE, look.text("float.fall"), Tone.YELLOW);
        } else if (tick % GamePhase.TICKS_PER_STEP == 0
                && tick / GamePhase.TICKS_PER_STEP < move.steps().size()) {
            look.play(CLACK);
        }
    }
}
