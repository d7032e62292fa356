package dogwatch.app.page;

import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.campaign.Voting;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.command.CommandModel;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.hand.HandTones;
import dogwatch.viewmodels.kit.RefitReading;
import dogwatch.viewmodels.space.SpaceText;
import dogwatch.viewmodels.watch.BannerText;

/** The console's bundles, with the few words that only a page has laid over them. */
final class PageTexts {
    static final Texts LOBBY = over(console());
    static final Texts WATCH = over(Texts.shared().withBundleOf(BannerText.class));
    static final Texts CARDS = over(Texts.shared().withBundleOf(TaskCardModel.class));
    static final Texts COMMAND =
            over(Texts.shared().withBundleOf(SpaceText.class).withBundleOf(CommandModel.class));
    static final Texts REFITS = over(Texts.shared().withBundleOf(RefitReading.class));
    static final Texts HAND = over(Texts.shared().withBundleOf(HandTones.class));
    static final Texts DEBRIEF = over(Texts.shared().withBundleOf(Debrief.class));
    static final Texts CAMPAIGN = over(Texts.shared().withBundleOf(Voting.class));
    static final Texts MATCHES = over(console().withBundleIn("dogwatch.fx.overlay"));

    private PageTexts() {}

    private static Texts console() {
        return Texts.shared().withBundleIn("dogwatch.app.ui.window");
    }

    private static Texts over(Texts texts) {
        return texts.withBundleOf(PageTexts.class);
    }
}
