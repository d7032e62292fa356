package dogwatch.app.host.runs;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Dock;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has bots play whole campaigns over a range of seeds, with no second try after a lost ship. Run {@code i} uses
 * {@code firstSeed + i}.
 *
 * @param fit null to take the fits in turn, by the seed
 * @param forced a refit that every ship is given before it sets out, if any
 */
@RecordBuilder
public record CampaignRuns(
        CampaignRules rules,
        GameRegistry games,
        CampaignBot bot,
        WatchDifficulty difficulty,
        @Nullable StartingFit fit,
        @Nullable Refit forced,
        long firstSeed,
        int runs)
        implements CampaignRunsBuilder.With {
    private static final double MILLIS_PER_MINUTE = 60_000;

    /**
     * The totals, with one fingerprint over every run.
     *
     * @param meanEarned the credits that a campaign took in
     * @param encounters for each id, in how many campaigns it was met
     * @param endings for each of the finale's endings, in how many it was reached
     * @param refits for each refit, how many times it was bought
     */
    public record Summary(
            int runs,
            int won,
            double meanLegs,
            double meanMinutes,
            double meanEarned,
            Map<String, Long> encounters,
            Map<String, Long> endings,
            Map<String, Long> refits,
            String digest) {}

    /** Follows one campaign as it is played. */
    public interface Observer {
        Observer NONE = new Observer() {};

        default void logged(ShipState.LogEntry entry) {}

        default void changed(Campaign campaign) {}
    }

    public LongStream seeds() {
        return LongStream.range(0, runs).map(run -> firstSeed + run);
    }

    public StartingFit fitFor(long seed) {
        List<StartingFit> fits = List.of(StartingFit.values());
        return requireNonNullElse(fit, fits.get(Math.floorMod(seed, fits.size())));
    }

    /** Plays the campaigns in parallel on every core, with no database, and returns how each ended. */
    public List<Campaign> playAll() {
        return seeds().parallel().mapToObj(seed -> play(seed, Observer.NONE)).toList();
    }

    public Campaign play(long seed, Observer observer) {
        Campaign campaign = rules.begin("", seed, difficulty, fitFor(seed));
        if (forced != null && !campaign.ship().refits().contains(forced)) {
            Dock dock = campaign.dock().orElseThrow();
            campaign = campaign.withNow(
                            campaign.now().withDock(dock.withRefits(Lists.without(dock.refits(), forced::equals))))
                    .with(campaign.ship().withRefits(Lists.plus(campaign.ship().refits(), forced)));
        }
        while (campaign.stage() == Campaign.Stage.AT_A_STOP) {
            CampaignCommand command = bot.next(campaign.seenByPlayers());
            campaign = command instanceof CampaignCommand.SetCourse course
                    ? fly(campaign, course, observer)
                    : rules.apply(campaign, command);
            observer.changed(campaign);
        }
        return campaign;
    }

    private Campaign fly(Campaign campaign, CampaignCommand.SetCourse course, Observer observer) {
        CampaignRules.Departure departure = rules.depart(campaign, course);
        observer.changed(departure.campaign());
        ShipState ended = new ScenarioRuns(
                        departure.scenario(), difficulty, CrewSkills.of(bot.skill()), departure.seed(), 1)
                .runOne(games, departure.seed(), observer::logged);
        return rules.arrive(departure.campaign(), ended);
    }

    public static Summary summarise(List<Campaign> ends) {
        Digest digest = new Digest();
        ends.forEach(end -> digest.add(Snapshots.writeCampaign(end.withName(""))));
        return new Summary(
                ends.size(),
                (int) ends.stream()
                        .filter(end -> end.stage() == Campaign.Stage.WON)
                        .count(),
                ends.stream().mapToInt(end -> end.history().legs()).average().orElse(0),
                ends.stream().mapToLong(end -> end.history().millis()).average().orElse(0) / MILLIS_PER_MINUTE,
                ends.stream().mapToInt(end -> end.history().earned()).average().orElse(0),
                count(ends, end -> end.history().met().stream()),
                count(ends, end -> Stream.ofNullable(end.ending()).flatMap(ending -> Stream.ofNullable(ending.id()))),
                count(ends, end -> end.history().bought().stream().map(Keys::of)),
                digest.hex());
    }

    private static Map<String, Long> count(List<Campaign> ends, Function<Campaign, Stream<String>> ids) {
        return ends.stream().flatMap(ids).collect(Collectors.groupingBy(id -> id, TreeMap::new, Collectors.counting()));
    }
}
