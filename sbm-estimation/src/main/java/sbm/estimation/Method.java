package sbm.estimation;

/** How a graph is fitted. */
public enum Method {
    /** The best method for a graph of unknown kind, which is {@link #BP}. */
    AUTO,
    /** Expectation-maximisation with belief propagation, from several starts. */
    BP,
    /** Labels from the Bethe Hessian alone; propagation from them supplies the scores and parameters. */
    SPECTRAL,
    /** The Ising antiferromagnet, for two disassortative blocks with a strong signal. */
    ISING
}
