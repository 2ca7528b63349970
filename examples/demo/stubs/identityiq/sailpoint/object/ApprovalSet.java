package sailpoint.object;

import java.util.List;
import sailpoint.tools.xml.AbstractXmlObject;

/** The items that an approver decides on. */
public class ApprovalSet extends AbstractXmlObject {
    public ApprovalSet() {}
    public ApprovalSet(List<ApprovalItem> items) {}
    public ApprovalSet(ApprovalSet set) {}
    public ApprovalSet clone() { return null; }
    public void setItems(List<ApprovalItem> items) {}
    public List<ApprovalItem> getItems() { return null; }
    public void add(ApprovalItem item) {}
    public void remove(ApprovalItem item) {}
    public void assimilate(ApprovalSet set, String owner, String globalSignOffComments, boolean keepRejected) {}
    public ApprovalItem find(ApprovalItem item) { return null; }
    public boolean isEmpty() { return false; }
    public boolean isAllRejected() { return false; }
    public boolean hasRejected() { return false; }
    public boolean isAllApproved() { return false; }
    public boolean hasApproved() { return false; }
    public void initializeProvisioningState() {}
    public void setAllProvisioned() {}
    public boolean isAllProvisioned() { return false; }
}
