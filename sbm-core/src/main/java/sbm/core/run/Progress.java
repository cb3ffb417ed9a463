package sbm.core.run;

/** Receives word of how far a computation has come. It may be called often and from any thread. */
@FunctionalInterface
public interface Progress {
    /** Ignores all reports. */
    Progress NONE = (stage, fraction) -> {};

    /**
     * Reports the present state.
     *
     * @param stage a few words on what is being done; the same words for as long as the stage lasts
     * @param fraction the share of this stage's work that is done, from 0 to 1; it may fall when a forecast is revised
     */
    void report(String stage, double fraction);
}
