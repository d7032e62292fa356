package dogwatch.fx.games.bargain;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sounds of Bargain's events. */
final class BargainSounds {
    static final Sound BUMP =
            Sound.of(Note.of(Wave.SINE, 110, 0.07).slidingTo(70).withNoise(0.2).withGain(0.2));
    static final Sound CURSOR = Sound.of(Note.of(Wave.SINE, 990, 0.025).withGain(0.06));

    private static final Sound STEP = Sound.of(
            Note.of(Wave.SINE, 150, 0.045).slidingTo(95).withNoise(0.35).withGain(0.09));
    private static final Sound SPLASH =
            Sound.of(Note.of(Wave.SINE, 480, 0.11).slidingTo(900).withNoise(0.7).withGain(0.08));
    private static final Sound BREATH =
            Sound.of(Note.of(Wave.SINE, 260, 0.14).slidingTo(220).withNoise(0.5).withGain(0.06));
    private static final Sound SWING = Sound.of(
            Note.of(Wave.SINE, 900, 0.08).slidingTo(300).withNoise(0.85).withGain(0.14));
    private static final Sound TWANG =
            Sound.of(Note.of(Wave.TRIANGLE, 620, 0.13).slidingTo(240).after(0.1).withGain(0.18));
    private static final Sound CRASH = Sound.of(
            Note.of(Wave.SQUARE, 95, 0.28).slidingTo(40).withNoise(0.55).after(0.1));
    private static final Sound FLAME =
            Sound.of(Note.of(Wave.SINE, 180, 0.35).slidingTo(420).withNoise(0.9).withGain(0.15));
    private static final Sound HIT =
            Sound.of(Note.of(Wave.SQUARE, 260, 0.08).slidingTo(120).withNoise(0.4));
    private static final Sound OPENING = Sound.of(
            Note.of(Wave.SQUARE, 220, 0.12).slidingTo(80).withNoise(0.4),
            Note.of(Wave.TRIANGLE, 1320, 0.16).withGain(0.14));
    private static final Sound WOUND = Sound.of(Note.of(Wave.SQUARE, 140, 0.2)
            .slidingTo(60)
            .withNoise(0.45)
            .withGain(0.36)
            .after(0.1));
    private static final Sound SLAIN = Sound.of(
            Note.of(Wave.TRIANGLE, 440, 0.28).slidingTo(90).withNoise(0.25).after(0.04));
    private static final Sound COINS = Sound.of(
            Note.of(Wave.TRIANGLE, 1319, 0.07).withGain(0.14),
            Note.of(Wave.TRIANGLE, 1760, 0.2).after(0.06).withGain(0.14));
    private static final Sound MENDED =
            Sound.of(Note.of(Wave.SINE, 392, 0.25).slidingTo(784).withGain(0.16));
    private static final Sound SPOTTED =
            Sound.of(Note.of(Wave.TRIANGLE, 311, 0.16).withGain(0.14));
    private static final Sound SNARL = Sound.of(
            Note.of(Wave.SQUARE, 170, 0.16).slidingTo(290).withNoise(0.25).withGain(0.14));
    private static final Sound CHANT = Sound.of(
            Note.of(Wave.SINE, 370, 0.4).withGain(0.12),
            Note.of(Wave.SINE, 523, 0.4).withGain(0.12));
    private static final Sound DESCENT = phrase(Wave.TRIANGLE, 0.09, 392, 330, 262, 196);
    private static final Sound LEVEL = phrase(Wave.TRIANGLE, 0.07, 523, 659, 784, 1047);
    private static final Sound TEMPTATION = phrase(Wave.SINE, 0.12, 440, 523, 622);
    private static final Sound SEALED = Sound.of(
            Note.of(Wave.SINE, 98, 0.7).withGain(0.4),
            Note.of(Wave.TRIANGLE, 587, 0.5),
            Note.of(Wave.SINE, 831, 0.5).withGain(0.1));
    private static final Sound CLAUSE = Sound.of(Note.of(Wave.SINE, 831, 0.1).withGain(0.07));
    private static final Sound ROAR =
            Sound.of(Note.of(Wave.SQUARE, 62, 0.9).slidingTo(124).withNoise(0.4).withGain(0.4));
    private static final Sound KNELL = phrase(Wave.SINE, 0.4, 196, 147, 98);
    private static final Sound FANFARE = phrase(Wave.TRIANGLE, 0.14, 262, 330, 392, 523, 659, 784, 1047);

    /** The length of each note in a phrase, as a multiple of the gap between notes. */
    private static final int RING = 3;

    private BargainSounds() {}

    private static Sound phrase(Wave wave, double gap, int... pitches) {
        return Sound.of(IntStream.range(0, pitches.length)
                .mapToObj(index -> Note.of(wave, pitches[index], RING * gap).after(index * gap))
                .toArray(Note[]::new));
    }

    /** Returns the sounds for a turn's events, without duplicates. */
    static List<Sound> ofTurn(BargainView view) {
        return view.events().stream()
                .flatMap(event -> ofFight(event).or(() -> ofJourney(event, view)).stream())
                .distinct()
                .toList();
    }

    private static Optional<Sound> ofFight(RunEvent event) {
        if (event instanceof RunEvent.Attacked attack) {
            return Optional.of(
                    switch (attack.tactic()) {
                        case SHOOT -> TWANG;
                        case STRIKE, LANCES, BECKON -> SWING;
                        case SUMMON, MIRROR, TORPOR -> CHANT;
                        case COIN_RAIN -> COINS;
                        default -> CRASH;
                    });
        } else if (event instanceof RunEvent.Hurt hurt) {
            Sound blow = hurt.opening() ? OPENING : HIT;
            return Optional.of(hurt.kind() == CreatureKind.PLAYER ? WOUND : blow);
        } else if (event instanceof RunEvent.Died) {
            return Optional.of(SLAIN);
        } else if (event instanceof RunEvent.Spotted) {
            return Optional.of(SPOTTED);
        } else if (event instanceof RunEvent.Woke || event instanceof RunEvent.Summoned) {
            return Optional.of(SNARL);
        } else if (event instanceof RunEvent.Ignited) {
            return Optional.of(FLAME);
        } else if (event instanceof RunEvent.BossRose) {
            return Optional.of(ROAR);
        } else if (event instanceof RunEvent.Ended ended) {
            return Optional.of(ended.state() == RunState.VICTORY ? FANFARE : KNELL);
        }
        return Optional.empty();
    }

    private static Optional<Sound> ofJourney(RunEvent event, BargainView view) {
        if (event instanceof RunEvent.Moved moved && moved.id() == view.hero().id()) {
            return Optional.of(view.hero().wading() ? SPLASH : STEP);
        } else if (event instanceof RunEvent.Waited || event instanceof RunEvent.Declined) {
            return Optional.of(BREATH);
        } else if (event instanceof RunEvent.Collected loot && loot.loot() == Loot.GOLD) {
            return Optional.of(COINS);
        } else if (event instanceof RunEvent.Healed healed && healed.kind() == CreatureKind.PLAYER) {
            return Optional.of(MENDED);
        } else if (event instanceof RunEvent.FloorEntered) {
            return Optional.of(DESCENT);
        } else if (event instanceof RunEvent.Levelled) {
            return Optional.of(LEVEL);
        } else if (event instanceof RunEvent.Offered) {
            return Optional.of(TEMPTATION);
        } else if (event instanceof RunEvent.Signed) {
            return Optional.of(SEALED);
        } else if (event instanceof RunEvent.DealActed) {
            return Optional.of(CLAUSE);
        } else if (event instanceof RunEvent.CandleWaned) {
            return Optional.of(Sounds.ALERT);
        } else if (event instanceof RunEvent.Fumbled) {
            return Optional.of(Sounds.ERROR);
        }
        return Optional.empty();
    }
}
