package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.offwatch.cup.Club;
import java.util.List;

/** A bot that plays hockey at random. */
final class HockeyMasher implements Bot<HockeyView, HockeyAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    HockeyMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<HockeyAction> decide(HockeyView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        return switch (view.phase()) {
            case TABLE -> List.of(new HockeyAction.Proceed());
            case LINE_UP -> List.of(new HockeyAction.Pick(rng.nextInt(Club.SKATERS)));
            case FIGHT -> List.of(new HockeyAction.Box(rng.pick(List.of(FightMove.values()))));
            case PLAY ->
                List.of(rng.pick(List.of(
                        anyDrive(),
                        anyDrive(),
                        anyDrive(),
                        anyDrive(),
                        new HockeyAction.Lunge(),
                        new HockeyAction.Spin())));
            case FACE_OFF, GOAL, GLOVES_OFF, EJECTION, HORN, OVER -> List.of();
        };
    }

    private HockeyAction anyDrive() {
        return new HockeyAction.Drive(rng.nextInt(3) - 1, rng.nextInt(3) - 1);
    }
}
