package dogwatch.app.store.logbook;

/** Which watches the logbook lists. */
public sealed interface LogbookFilter {
    /** Every watch. */
    record All() implements LogbookFilter {}

    /** The watches that are no part of a campaign. */
    record SingleWatches() implements LogbookFilter {}

    /** The legs of one saved campaign. */
    record OneCampaign(String id, String name) implements LogbookFilter {}
}
