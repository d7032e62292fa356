package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.hoops.CourtSounds;
import dogwatch.fx.instruments.hoops.Hoop;
import dogwatch.fx.instruments.hoops.Spectators;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.CourtEvent;
import dogwatch.sim.games.basketball.SkillChecks;
import dogwatch.sim.games.basketball.Team;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;

/** Plays a sound and a matching visual effect for each event in a basketball match. */
final class BasketballFeedback {
    private static final Vec OVERHEAD = new Vec(0, -100);
    private static final Vec MID_COURT = new Vec(603, 300);
    private static final double RIPPLE = 48;

    /** The furthest that floating text may be from mid-court, so that it stays on the board. */
    private static final double MOST_OFF_CENTRE = 440;

    private final Look look;
    private final Effects effects;
    private final PlayerLabels playerLabels;
    private final CourtFigures courtFigures;
    private final Spectators spectators;

    BasketballFeedback(
            BoardContext<?> context, PlayerLabels playerLabels, CourtFigures courtFigures, Spectators spectators) {
        this.playerLabels = playerLabels;
        this.courtFigures = courtFigures;
        this.spectators = spectators;
        look = context.look();
        effects = context.effects();
    }

    void between(BasketballView before, BasketballView now) {
        CourtEvent courtEvent = now.event();
        if (courtEvent != null) {
            during(now, courtEvent);
        } else if (before.choosing() != now.choosing() || before.turn() != now.turn()) {
            look.play(before.choosing() ? CourtSounds.WHISTLE : Sounds.BEAT);
            effects.floating(
                    MID_COURT,
                    look.text("float.turn", playerLabels.name(now.turn())),
                    PlayerLabels.kit(now.turn()).tone());
        } else if (changedHands(before.court(), now.court())) {
            look.play(CourtSounds.BOUNCE);
            effects.ripple(BasketballLayout.feet(now.court().ball()), RIPPLE, Tone.TEXT);
        }
    }

    private static boolean changedHands(Court before, Court now) {
        return !before.carrier().map(Athlete::number).equals(now.carrier().map(Athlete::number));
    }

    private void during(BasketballView view, CourtEvent courtEvent) {
        Athlete actor = courtEvent.actor();
        if (view.deedTicks() == CourtFigures.climax(courtEvent)) {
            climax(courtEvent, PlayerLabels.kit(actor.team()));
        } else if (view.deedTicks() == 0) {
            switch (courtEvent.type()) {
                case RUN, LINE_UP, STEAL, FAILED_STEAL -> look.play(CourtSounds.SQUEAK);
                case PASS -> look.play(CourtSounds.THROW);
                case BASKET, MISS, BLOCK -> {
                    look.play(CourtSounds.THROW);
                    SkillChecks.Odds odds = view.chances().shot(view.court(), actor, actor.at());
                    say(
                            BasketballLayout.feet(actor.at()).plus(new Vec(0, RIPPLE)),
                            look.text("float.shot", odds.points(), odds.in()),
                            Tone.TEXT);
                }
            }
        }
    }

    private void climax(CourtEvent courtEvent, TeamKit kit) {
        Team team = courtEvent.actor().team();
        Vec above = BasketballLayout.feet(courtEvent.actor().at()).plus(OVERHEAD);
        Hoop hoop = courtFigures.hoop(team);
        switch (courtEvent.type()) {
            case BASKET -> {
                hoop.swish();
                look.play(CourtSounds.BASKET);
                applaud(hoop.rim(), look.text("float.basket", courtEvent.points()), kit);
            }
            case MISS -> {
                look.play(CourtSounds.CLANK);
                effects.ripple(hoop.rim(), RIPPLE, Tone.TEXT);
                say(hoop.rim(), look.text("float.miss"), Tone.TEXT);
            }
            case BLOCK -> {
                look.play(CourtSounds.SLAP);
                applaud(above, look.text("float.block"), PlayerLabels.kit(team.other()));
                if (team == Team.HOME) {
                    effects.shake();
                }
            }
            case STEAL -> {
                look.play(CourtSounds.SLAP);
                applaud(above, look.text("float.steal"), kit);
            }
            case FAILED_STEAL -> say(above, look.text("float.no_steal"), Tone.TEXT);
            case RUN, PASS, LINE_UP -> {}
        }
    }

    private void applaud(Vec at, String words, TeamKit kit) {
        spectators.cheer(kit);
        effects.sparks(at, kit.tone());
        say(at, words, kit.tone());
    }

    private void say(Vec at, String words, Tone tone) {
        double x = Numbers.clamp(at.x(), MID_COURT.x() - MOST_OFF_CENTRE, MID_COURT.x() + MOST_OFF_CENTRE);
        effects.floating(new Vec(x, at.y()), words, tone);
    }
}
