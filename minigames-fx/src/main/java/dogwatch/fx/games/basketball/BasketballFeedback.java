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
    private final PlayerLabels roster;
    private final CourtFigures cast;
    private final Spectators stands;

    BasketballFeedback(BoardContext<?> context, PlayerLabels roster, CourtFigures cast, Spectators stands) {
        this.roster = roster;
        this.cast = cast;
        this.stands = stands;
        look = context.look();
        effects = context.effects();
    }

    void between(BasketballView before, BasketballView now) {
        CourtEvent deed = now.deed();
        if (deed != null) {
            during(now, deed);
        } else if (before.choosing() != now.choosing() || before.turn() != now.turn()) {
            look.play(before.choosing() ? CourtSounds.WHISTLE : Sounds.BEAT);
            effects.floating(
                    MID_COURT,
                    look.text("float.turn", roster.name(now.turn())),
                    PlayerLabels.kit(now.turn()).tone());
        } else if (changedHands(before.court(), now.court())) {
            look.play(CourtSounds.BOUNCE);
            effects.ripple(BasketballLayout.feet(now.court().ball()), RIPPLE, Tone.TEXT);
        }
    }

    private static boolean changedHands(Court before, Court now) {
        return !before.carrier().map(Athlete::number).equals(now.carrier().map(Athlete::number));
    }

    private void during(BasketballView view, CourtEvent deed) {
        Athlete actor = deed.actor();
        if (view.deedTicks() == CourtFigures.climax(deed)) {
            climax(deed, PlayerLabels.kit(actor.team()));
        } else if (view.deedTicks() == 0) {
            switch (deed.type()) {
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

    private void climax(CourtEvent deed, TeamKit kit) {
        Team team = deed.actor().team();
        Vec above = BasketballLayout.feet(deed.actor().at()).plus(OVERHEAD);
        Hoop hoop = cast.hoop(team);
        switch (deed.type()) {
            case BASKET -> {
                hoop.swish();
                look.play(CourtSounds.BASKET);
                applaud(hoop.rim(), look.text("float.basket", deed.points()), kit);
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
        stands.cheer(kit);
        effects.sparks(at, kit.tone());
        say(at, words, kit.tone());
    }

    private void say(Vec at, String words, Tone tone) {
        double x = Numbers.clamp(at.x(), MID_COURT.x() - MOST_OFF_CENTRE, MID_COURT.x() + MOST_OFF_CENTRE);
        effects.floating(new Vec(x, at.y()), words, tone);
    }
}
