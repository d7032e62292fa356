package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.hoops.CourtSounds;
import dogwatch.fx.instruments.hoops.Hoop;
import dogwatch.fx.instruments.hoops.Spectators;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.CourtEvent;
import dogwatch.sim.games.halfcourt.CourtPlayer;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.PlayerRole;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.stream.Stream;

/** Plays a sound and a matching visual effect for each event in a half-court match. */
final class HalfCourtFeedback {
    private static final double RIPPLE = 64;
    private static final Vec CHEST = new Vec(0, -130);
    private static final Vec UNDER_THE_SCORE = new Vec(603, 190);

    private final Look look;
    private final Effects effects;
    private final Hoop hoop;
    private final Spectators spectators;

    HalfCourtFeedback(BoardContext<?> context, Hoop hoop, Spectators spectators) {
        this.hoop = hoop;
        this.spectators = spectators;
        look = context.look();
        effects = context.effects();
    }

    void between(HalfCourtView before, HalfCourtView now) {
        RecentEvents.between(before.calls(), now.calls()).forEach(courtEvent -> announce(courtEvent, before));
        if (before.stage() == BallPhase.CHANGE && now.stage() == BallPhase.HELD) {
            look.play(Sounds.BEAT);
            effects.ripple(
                    HalfCourtLayout.of(
                                    now.ball().side(),
                                    now.ball().post(),
                                    now.ball().side())
                            .plus(CHEST),
                    RIPPLE,
                    Tone.TEXT);
        }
        for (CourtPlayer courtPlayer : now.players()) {
            CourtPlayer was = before.hooper(courtPlayer.side(), courtPlayer.post());
            boolean chosen =
                    Stream.of(PlayerRole.values()).anyMatch(duty -> duty.moves().contains(courtPlayer.move()));
            if (courtPlayer.since() != was.since() && chosen) {
                look.play(CourtSounds.SQUEAK);
            }
        }
    }

    private void announce(CourtEvent courtEvent, HalfCourtView before) {
        TeamKit kit = PlayerLabels.kit(courtEvent.side());
        Vec feet = HalfCourtLayout.of(
                courtEvent.side(), courtEvent.post(), before.ball().side());
        Vec above = feet.plus(HalfCourtLayout.OVERHEAD);
        switch (courtEvent.type()) {
            case RELEASE -> look.play(CourtSounds.THROW);
            case CATCH -> look.play(CourtSounds.BOUNCE);
            case FAKE, TAKEN_BACK, REBOUND -> say(courtEvent, CourtSounds.BOUNCE, above, kit.tone());
            case DODGE -> say(courtEvent, CourtSounds.SLAP, HalfCourtLayout.of(courtEvent.post()), kit.tone());
            case SHOT_CLOCK -> say(courtEvent, CourtSounds.WHISTLE, UNDER_THE_SCORE, Tone.DANGER);
            case MISS -> {
                say(courtEvent, CourtSounds.CLANK, hoop.rim(), Tone.TEXT);
                effects.ripple(hoop.rim(), RIPPLE, Tone.TEXT);
            }
            case BASKET -> {
                hoop.swish();
                say(courtEvent, CourtSounds.BASKET, hoop.rim(), kit.tone());
                applaud(hoop.rim(), kit);
            }
            case BLOCK, STEAL -> {
                say(courtEvent, CourtSounds.SLAP, above, kit.tone());
                applaud(above, kit);
            }
            case SHOVE -> {
                say(courtEvent, CourtSounds.SLAP, HalfCourtLayout.of(courtEvent.post()), kit.tone());
                effects.sparks(HalfCourtLayout.of(courtEvent.post()).plus(CHEST), Tone.YELLOW);
            }
        }
    }

    private void say(CourtEvent courtEvent, Sound sound, Vec at, Tone tone) {
        look.play(sound);
        effects.floating(
                at,
                look.text(
                        "call." + Keys.of(courtEvent.type()), courtEvent.post().points()),
                tone);
    }

    private void applaud(Vec at, TeamKit kit) {
        spectators.cheer(kit);
        effects.sparks(at, kit.tone());
    }
}
