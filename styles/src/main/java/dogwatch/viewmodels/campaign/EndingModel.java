package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignEnding;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.History;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.contract.SystemId;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What is said of a campaign that has been won, or whose ship has been lost. */
public record EndingModel(Campaign campaign, Texts texts) {
    /** The endings that have a picture of their own. A finale that an author wrote may have others. */
    private static final List<String> PICTURED = List.of("assize", "broadcast", "settled", "ashes", "taken");

    /** One of the voyage's figures. */
    public record Figure(String name, String value) {}

    public String picture() {
        return ending().map(CampaignEnding::id)
                .filter(PICTURED::contains)
                .orElse(campaign.stage() == Campaign.Stage.WON ? "assize" : "wreck");
    }

    public String caption() {
        return texts.name("end.caption", campaign.stage());
    }

    public String title() {
        return ending().map(ending -> texts.get(ending.title())).orElseGet(this::caption);
    }

    public String story() {
        return ending().map(ending -> texts.get(ending.text())).orElse("");
    }

    private Optional<CampaignEnding> ending() {
        return Optional.ofNullable(campaign.ending());
    }

    public List<Figure> figures() {
        History history = campaign.history();
        return List.of(
                figure("difficulty", texts.name("difficulty.watch", campaign.difficulty())),
                figure("fit", texts.name("fit", campaign.fit())),
                figure("days", campaign.position().day()),
                figure("legs", history.legs()),
                figure("time", texts.get("minutes", TimeUnit.MILLISECONDS.toMinutes(history.millis()))),
                figure("earned", texts.get("cr", history.earned())),
                figure("refits", history.bought().size()),
                figure("losses", history.losses()),
                figure("hull", Math.round(campaign.ship().health(SystemId.HULL))));
    }

    private Figure figure(String key, Object value) {
        return new Figure(texts.get("end.figure." + key), value.toString());
    }

    /** Returns what going back to the last port restores, and what it does not. Only a wrecked ship can go back. */
    public List<StatusLine> goingBack() {
        Campaign back = campaign.withNow(CampaignRules.afterATow(campaign));
        CampaignShip ship = back.ship();
        return List.of(
                line(
                        StatusLine.Level.GOOD,
                        "place",
                        back.stop().name(),
                        back.position().day(),
                        back.position().lead()),
                line(
                        StatusLine.Level.GOOD,
                        "ship",
                        Math.round(ship.health(SystemId.HULL)),
                        CampaignRules.HEALTH_AFTER_A_TOW),
                line(
                        StatusLine.Level.GOOD,
                        "goods",
                        ship.credits(),
                        ship.parts(),
                        ship.refits().size()),
                line(StatusLine.Level.WARNING, "lost"),
                line(StatusLine.Level.PLAIN, "kept"));
    }

    private StatusLine line(StatusLine.Level level, String key, Object... args) {
        return new StatusLine(level, texts.get("end.back." + key, args));
    }
}
