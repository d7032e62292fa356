package dogwatch.app.tools.bench;

import dogwatch.app.host.EncounterLibrary;
import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;

/** Times whole campaigns played by expert bots, on one thread. */
public final class CampaignBench {
    private static final int WARM_UP_RUNS = 2;
    private static final int MEASURED_RUNS = 8;
    private static final double NANOS_PER_SECOND = 1e9;

    private CampaignBench() {}

    /** Returns statistics of the seconds per campaign. Only those that are won count, since the others end early. */
    public static DoubleSummaryStatistics run(GameRegistry games) {
        CampaignRuns runs = new CampaignRuns(
                new EncounterLibrary(Optional.empty(), games).load().rules(),
                games,
                new CampaignBot(Skill.EXPERT, true),
                WatchDifficulty.NORMAL,
                null,
                null,
                0,
                1);
        DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
        for (int run = -WARM_UP_RUNS; run < MEASURED_RUNS; run++) {
            long start = System.nanoTime();
            Campaign end = runs.play(run, CampaignRuns.Observer.NONE);
            if (run >= 0 && end.stage() == Campaign.Stage.WON) {
                seconds.accept((System.nanoTime() - start) / NANOS_PER_SECOND);
            }
        }
        return seconds;
    }
}
