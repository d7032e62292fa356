package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.games.liarsdice.PlayerStatus;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the difference between two views into sound and motion. */
record LiarsDiceFeedback(BoardContext<?> context, List<PlayerSeat> places, Pot pot) {
    private static final int RATTLES = 6;
    private static final Sound RATTLE = Sound.of(IntStream.range(0, RATTLES)
            .mapToObj(each -> Note.of(Note.Wave.SQUARE, 320 + 70 * (each % 3), 0.05)
                    .withNoise(0.7)
                    .after(0.09 * each))
            .toArray(Note[]::new));
    private static final double RIPPLE = 110;

    void between(LiarsDiceView before, LiarsDiceView now) {
        Look look = context.look();
        for (int seat = 0; seat < places.size(); seat++) {
            PlayerStatus playerStatus = now.players().get(seat);
            if (playerStatus.paid() > before.players().get(seat).paid()) {
                pot.takeFrom(places.get(seat).cupAt());
            }
            if (playerStatus.standing() == PlayerStatus.Standing.FOLDED
                    && before.players().get(seat).in()) {
                look.play(Sounds.SNAP);
            }
        }
        LiarsDiceView.Showdown showdown = now.showdown();
        if (now.rolls() > before.rolls()) {
            look.play(RATTLE);
            places.forEach(PlayerSeat::shake);
        } else if (now.calls().size() > before.calls().size()) {
            look.play(Sounds.progress(now.calls().size()));
            places.get(before.turn()).speak();
        } else if (showdown != null && before.showdown() == null) {
            reveal(
                    showdown,
                    context.seating().shared()
                            ? showdown.loser() == now.seat()
                            : now.players().get(showdown.loser()).regular() == null);
        } else if (now.phase() == LiarsDiceView.Phase.PAYOUT && before.phase() != now.phase()) {
            Vec winner = places.get(now.turn()).cupAt();
            look.play(Sounds.GO);
            pot.payTo(winner);
            context.effects().sparks(winner, Tone.YELLOW);
        }
    }

    private void reveal(LiarsDiceView.Showdown showdown, boolean patronLost) {
        places.get(showdown.challenger()).speak();
        context.look().play(patronLost ? Sounds.ERROR : Sounds.ALERT);
        context.effects().ripple(places.get(showdown.loser()).cupAt(), RIPPLE, Tone.DANGER);
        if (patronLost) {
            context.effects().shake();
        }
    }
}
